// A line that is not drawn: under the finger, or shown by the coach.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/dots/line.gdshaderinc"

void fragment() {
	float is_advice = step(0.99, COLOR.a);
	float stripe = is_advice * step(0.6, fract(along * 7.0 + 0.3));
	ALBEDO = mix(COLOR.rgb, vec3(1.0, 0.96, 0.8), stripe) * (0.85 + 0.17 * NORMAL.z);
	ALPHA = COLOR.a;
}
