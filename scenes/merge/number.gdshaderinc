// A piece's number. labels.py packs its glyphs into COLOR.rgb, two each, and its length into COLOR.a.

#include "res://scenes/app/shaders/digits.gdshaderinc"

const float DIGIT_WIDTH = 0.6;

// Four bits for each glyph, and their count.
ivec2 unpack_number(vec4 packed_color) {
	ivec4 parts = ivec4(round(packed_color));
	return ivec2(parts.r | (parts.g << 8) | (parts.b << 16), parts.a & 7);
}

// K, M, B and T come last, and are wider than digits.
float last_width(ivec2 number) {
	int glyph = (number.x >> (4 * max(number.y - 1, 0))) & 15;
	return glyph == 11 ? 0.88 : glyph > 9 ? 0.7 : DIGIT_WIDTH;
}

float number_width(ivec2 number) {
	return float(number.y - 1) * DIGIT_WIDTH + last_width(number);
}

// `at` is in ems from the number's middle.
float number_ink(ivec2 number, vec2 at) {
	float along = at.x + number_width(number) * 0.5;
	int index = clamp(int(along / DIGIT_WIDTH), 0, max(number.y - 1, 0));
	float width = index == number.y - 1 ? last_width(number) : DIGIT_WIDTH;
	float middle = float(index) * DIGIT_WIDTH + width * 0.5;
	return glyph_ink((number.x >> (4 * index)) & 15, vec2(along - middle, at.y), at);
}
