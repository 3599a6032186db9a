// A line that is not drawn: under the finger, or shown by the coach.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/dots/shaders/line.gdshaderinc"

void fragment() {
	// The coach's line is the only opaque one. It is dashed, so that it can't pass for a drawn one.
	float gap = step(0.99, COLOR.a) * step(0.68, fract(along * 5.0 + 0.84));
	ALBEDO = lit(COLOR.rgb, NORMAL, gloss);
	ALPHA = COLOR.a * (1.0 - gap);
}
