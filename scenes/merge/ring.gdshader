// A glowing outline round a tile. With data.x set it is a shock wave, which spreads and fades.
shader_type spatial;
render_mode unshaded, depth_test_disabled;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/merge/board.gdshaderinc"

varying vec2 place;
varying flat vec2 spread; // how far, and how bright

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, 0.4);
	float shown = step(INSTANCE_CUSTOM.x, clock) * step(t, 0.99);
	bool is_wave = INSTANCE_CUSTOM.y > 0.5;
	spread = is_wave ? vec2(0.38 * ease_out(t), 1.0 - t) : vec2(0.25 * (1.0 - ease_out(t)), 1.0);
	place = VERTEX.xz * (1.3 + 2.0 * spread.x) * (is_wave ? shown : 1.0);
	VERTEX.xz = place * vec2(1.0, STRETCH);
}

void fragment() {
	float pixel = fwidth(place.x);
	float away = outside(place, vec2(0.48, 0.5) + spread.x, 0.2 + spread.x);
	float line = smoothstep(pixel, -pixel, abs(away) - 0.026 * spread.y);
	float glow = smoothstep(0.14, 0.0, abs(away));
	ALBEDO = mix(COLOR.rgb, vec3(1.0), line * 0.8);
	ALPHA = max(line, glow * glow * 0.7) * spread.y * COLOR.a;
}
