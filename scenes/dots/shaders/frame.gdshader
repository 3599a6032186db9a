// The tray's frame: a TorusMesh of 32 rings and 9 segments, bent to a profile round the board.
shader_type spatial;
render_mode unshaded, cull_disabled;

#include "res://scenes/dots/shaders/light.gdshaderinc"

uniform vec3 frame_color : source_color = vec3(0.85, 0.66, 0.44);
uniform float grain = 1.0;

// From the inside out: how far from the outer dots, how high, and the normal.
const vec4 PROFILE[10] = {
	vec4(0.255, -0.02, -1.0, 0.0), vec4(0.255, 0.07, -1.0, 0.1), vec4(0.268, 0.1, -0.7, 0.7),
	vec4(0.295, 0.11, -0.1, 1.0), vec4(0.37, 0.11, 0.1, 1.0), vec4(0.405, 0.095, 0.7, 0.7),
	vec4(0.42, 0.05, 1.0, 0.1), vec4(0.42, -0.42, 1.0, 0.0), vec4(0.4, -0.5, 0.7, -0.7),
	vec4(0.3, -0.55, 0.0, -1.0)
};

varying vec3 place;
varying vec3 outward;
varying float across;

void vertex() {
	int ring = int(round(UV.x * 32.0)) % 32;
	float corner = float(ring / 8), angle = (corner + float(ring % 8) / 7.0) * PI * 0.5;
	vec2 way = vec2(cos(angle), sin(angle));
	vec2 dot_at = board * vec2(step(1.0, abs(corner - 1.5)), step(corner, 1.5));
	vec4 point = PROFILE[int(round(UV.y * 9.0))];
	vec2 flat_place = dot_at + way * point.x;
	place = vec3(flat_place.x, point.y, flat_place.y);
	VERTEX = place;
	outward = mat3(VIEW_MATRIX) * vec3(way.x * point.z, point.w, way.y * point.z);
	across = point.x - point.y;
}

void fragment() {
	float along = place.x + place.z;
	float fibre = across * 46.0 + sin(along * 1.3 + across * 5.0) * 1.7 + sin(along * 3.1) * 0.5;
	float veins = smoothstep(0.2, 1.0, sin(fibre)) * 0.6 + sin(fibre * 0.37 + along) * 0.4;
	vec3 color = lit(frame_color * (1.0 - grain * vec3(0.06, 0.085, 0.11) * veins), outward, gloss);
	color *= mix(0.74, 1.0, smoothstep(-0.55, -0.05, place.y));
	ALBEDO = mix(color, light_color, 0.3 * gleam_at(place.xz));
}
