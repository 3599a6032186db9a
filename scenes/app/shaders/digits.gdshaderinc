// Numbers on pieces, with no draw call of their own. Set `digits` to assets/fonts/digits.svg.
// Its glyphs are 0 to 9, then K, M, B, T, ^ and +. A digit is 0.6 em wide and 0.7 em high.

uniform sampler2D digits : filter_linear_mipmap, repeat_disable;

// How much ink is at `at`, in ems from the glyph's middle with Y down. `unbroken` is the same but
// measured from the whole number's middle, so that the mipmap doesn't jump between glyphs.
float glyph_ink(int glyph, vec2 at, vec2 unbroken) {
	vec2 cell = vec2(float(glyph % 4), float(glyph / 4));
	vec2 uv = (cell + clamp(at, -0.48, 0.48) + 0.5) / 4.0;
	return textureGrad(digits, uv, dFdx(unbroken) * 0.2, dFdy(unbroken) * 0.2).r;
}
