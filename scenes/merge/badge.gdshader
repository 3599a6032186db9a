// A disc on a tile's corner: the merges until it is stranded or, with no number, a goal's star.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/merge/board.gdshaderinc"
#include "res://scenes/merge/number.gdshaderinc"

uniform vec3 accent : source_color;
uniform vec3 warning : source_color;

varying vec2 place;
varying flat ivec2 number;

void vertex() {
	number = unpack_number(COLOR);
	place = VERTEX.xz * 2.4;
	float size = 0.155 * ease_pop(progress(INSTANCE_CUSTOM.x, 0.25));
	VERTEX = floating(place * size + mix(vec2(0.46, -0.14), vec2(0.36, -0.45), step(0.9, INSTANCE_CUSTOM.y)), 1.3);
}

float outside_star(vec2 at) {
	float turn = abs(mod(atan(at.x, -at.y) + TAU / 10.0, TAU / 5.0) - TAU / 10.0);
	return dot(length(at) * vec2(cos(turn), sin(turn)) - vec2(0.72, 0.0), vec2(0.47, 0.88));
}

void fragment() {
	float pixel = fwidth(place.x), far = length(place);
	float digit = number_ink(number, place / 1.6);
	vec3 count = mix(warning, vec3(1.0), max(digit, 1.0 - within(far - 0.88, pixel)));
	vec3 star = mix(vec3(0.08, 0.07, 0.24), accent, max(within(outside_star(place), pixel), 1.0 - within(far - 0.9, pixel)));
	ALBEDO = number.y > 0 ? count : star;
	ALPHA = within(far - 1.03, pixel);
}
