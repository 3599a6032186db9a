// The points of a merge. They float just above the tapped cell, so the new tile stays in view.
shader_type spatial;
render_mode unshaded, depth_draw_never, depth_test_disabled;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/merge/board.gdshaderinc"
#include "res://scenes/merge/number.gdshaderinc"

varying vec2 place;
varying flat ivec2 number;
varying flat float fade;

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, 0.75);
	number = unpack_number(COLOR);
	fade = 1.0 - smoothstep(0.7, 1.0, t);
	place = VERTEX.xz * vec2(number_width(number) + 0.9, 1.2);
	float size = min(0.38, 1.2 / number_width(number)) * ease_pop(min(t * 5.0, 1.0)) * step(t, 0.99);
	VERTEX = floating(place * size - vec2(0.0, 0.8 + 0.08 * ease_out(t)), 1.4);
}

void fragment() {
	float outline = 0.0;
	for (int way = 0; way < 10; way++) {
		float angle = float(way) * TAU / 10.0;
		outline = max(outline, number_ink(number, place + 0.13 * vec2(cos(angle), sin(angle))));
	}
	float ink = number_ink(number, place);
	ALBEDO = mix(vec3(0.07, 0.06, 0.22), vec3(1.0), ink);
	ALPHA = max(ink, outline) * fade;
}
