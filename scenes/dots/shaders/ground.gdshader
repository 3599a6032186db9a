// The place that the tray stands in. It fades into the background, so that it needs no edge.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://scenes/dots/shaders/light.gdshaderinc"

uniform vec3 background : source_color = vec3(0.941);
uniform vec3 ground_color : source_color = vec3(0.9, 0.88, 0.84);
uniform int pattern : hint_enum("Plain", "Raked", "Water", "Gingham") = 1;
uniform vec3 islands[3]; // what stands on the ground: X, Z and radius

const float REACH = 3.6;

varying vec2 place;

void vertex() {
	place = board * 0.5 + VERTEX.xz * (board + 2.0 * REACH + 1.0);
	VERTEX.xz = place;
}

void fragment() {
	float from_tray = outside_tray(place) - 0.16, from_island = 9.0;
	for (int i = 0; i < 3; i++) {
		float from_this = distance(place, islands[i].xy) - islands[i].z;
		from_island = min(from_island, islands[i].z > 0.0 ? from_this : 9.0);
	}
	float away = from_island < 0.4 ? from_island : from_tray;
	float ink = 0.0;
	if (pattern == 1) {
		// A ridge is bright where it faces the light.
		vec2 slope = normalize(vec2(dFdx(away), dFdy(away)) + 0.00001);
		float ridge = fract(away / 0.2) * 2.0 - 1.0, groove = smoothstep(0.62, 0.95, abs(ridge));
		ink = 0.5 + 0.45 * groove + 0.4 * ridge * (1.0 - groove) * dot(slope, vec2(0.5, -0.85));
	} else if (pattern == 2) {
		float wobble = 0.06 * sin(place.x * 2.3 + place.y) + 0.05 * sin(place.y * 2.9);
		ink = 0.3 + 0.7 * smoothstep(0.8, 1.0, sin(sqrt(abs(min(from_island, from_tray) + wobble)) * 14.0));
	} else if (pattern == 3) {
		vec2 stripes = smoothstep(-0.06, 0.06, sin(mat2(vec2(0.96, 0.28), vec2(-0.28, 0.96)) * place * 4.4));
		ink = 0.5 * (stripes.x + stripes.y);
	}
	float near = smoothstep(REACH, 0.4, from_tray) * smoothstep(0.07, 0.24, SCREEN_UV.y);
	vec3 color = mix(background, ground_color, ink * near);
	float shadow = smoothstep(0.4, -0.1, outside_tray(place - vec2(0.12, 0.16)) - 0.16);
	float contact = smoothstep(0.1, -0.12, min(from_tray, from_island));
	ALBEDO = color * mix(vec3(1.0), shade_color, 0.6 * shadow * shadow + 0.5 * contact);
	ALPHA = smoothstep(REACH, REACH - 1.5, from_tray);
}
