// A line that is not drawn: under the finger, or shown by the coach.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/dots/shaders/line.gdshaderinc"

void fragment() {
	// The coach's line is the only opaque one. It is beaded, so that it can't pass for a drawn one.
	float is_beaded = step(0.99, COLOR.a);
	float far = length(vec2((fract(along * 6.0) - 0.5) / 0.44, across));
	float pixel = min(0.3, 14.0 * fwidth(along));
	ALBEDO = lit(COLOR.rgb, NORMAL, gloss) * (1.0 - 0.2 * is_beaded * smoothstep(0.5, 1.0, far));
	ALPHA = COLOR.a * (1.0 - is_beaded * smoothstep(1.0 - pixel, 1.0, far));
}
