// What lies round the maze and below it: the void, a pond or dunes.
shader_type spatial;
render_mode unshaded, world_vertex_coords;

#include "res://scenes/boa/light.gdshaderinc"
#include "res://scenes/boa/place.gdshaderinc"
#include "res://scenes/boa/plan.gdshaderinc"

uniform vec3 ground_color : source_color;
uniform vec3 scenery_color : source_color;
uniform vec3 glow_color : source_color;
uniform float arrival = 1.0; // rises to 1 as the maze builds itself

varying vec2 at;

void vertex() {
	at = vec2(VERTEX.x, VERTEX.z / pitch);
}

void fragment() {
	float pixel = fwidth(at.x);
	vec2 flat_at = vec2(at.x, at.y * pitch);
	float island = plan_at(at).g * arrival;
	vec2 from_middle = (at - plan_area.xy) / plan_area.zw * 2.0 - 1.0;
	float near = 1.0 / (1.0 + dot(from_middle, from_middle) * 0.9);
	vec3 color = ground_color;
	if (place == VOID) {
		vec2 to_line = abs(fract(at) - 0.5);
		float grid = inside(min(to_line.x, to_line.y) - 0.006, pixel);
		color += scenery_color * grid * smoothstep(0.33, 0.8, near) * arrival + glow_color * island * island * 1.6;
		vec3 star = spots(flat_at * 0.9, 0.8);
		float twinkle = inside(length(star.xy) - 0.02 * star.z, pixel) * step(0.6, star.z);
		color += (scenery_color + 0.3) * twinkle * smoothstep(0.2, 0.4, near);
	} else if (place == GARDEN) {
		color *= (0.45 + 0.9 * near) * (1.0 + 0.07 * sin(flat_at.y * 5.0 + 1.6 * sin(flat_at.x * 1.7)));
		color += 0.07 * smoothstep(0.6, 1.0, sin(island * 30.0)) * smoothstep(0.02, 0.3, island);
		vec3 pad = spots(flat_at * 0.55, 0.36);
		vec2 notch = mat2(vec2(cos(pad.z * 40.0), sin(pad.z * 40.0)), vec2(-sin(pad.z * 40.0), cos(pad.z * 40.0))) * pad.xy;
		float leaf = max(length(pad.xy) - 0.1 - 0.2 * pad.z, notch.x * 0.3 - abs(notch.y));
		vec3 green = scenery_color * (0.75 + length(pad.xy) * 1.2) * (0.3 + near);
		color = mix(color, green, inside(leaf, pixel * 0.6) * step(0.45, pad.z) * (0.16 + 0.84 * smoothstep(0.03, 0.16, island)));
		color *= 1.0 - 0.5 * smoothstep(0.4, 0.8, island);
	} else if (place == TEMPLE) {
		float dune = fract(flat_at.y * 0.42 + 0.3 * sin(flat_at.x * 0.6 + flat_at.y * 0.35) + 0.08 * sin(flat_at.x * 1.7));
		float slope = smoothstep(0.0, 0.85, dune) * smoothstep(1.0, 0.93, dune);
		color = mix(color, scenery_color, near * (0.45 + 0.5 * slope + 0.035 * sin(dune * 60.0)));
		color *= 1.0 - 0.6 * smoothstep(0.3, 0.75, island);
	}
	ALBEDO = gloomy(color + glow_color * ripple(at) * 0.3);
}
