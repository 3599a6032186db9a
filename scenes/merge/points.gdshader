// The points of a merge, which float up from it.
shader_type spatial;
render_mode unshaded, depth_test_disabled;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/merge/board.gdshaderinc"
#include "res://scenes/merge/number.gdshaderinc"

varying vec2 place;
varying flat ivec2 number;
varying flat float fade;

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, 0.75);
	number = unpack_number(COLOR);
	fade = smoothstep(1.0, 0.7, t);
	place = VERTEX.xz * vec2(number_width(number) + 0.3, 1.0);
	float size = min(0.36, 1.05 / number_width(number)) * ease_pop(min(t * 4.0, 1.0)) * step(t, 0.99);
	VERTEX.xz = (place * size - vec2(0.0, 0.3 + 0.35 * ease_out(t))) * vec2(1.0, STRETCH);
}

void fragment() {
	float outline = 0.0;
	for (int side = 0; side < 6; side++) {
		float angle = float(side) * TAU / 6.0;
		outline += number_ink(number, place + vec2(cos(angle), sin(angle) - 0.25) * 0.075);
	}
	float ink = number_ink(number, place);
	ALBEDO = mix(vec3(0.08, 0.07, 0.28), vec3(1.0, 0.98, 0.85), ink);
	ALPHA = min(outline + ink, 1.0) * fade;
}
