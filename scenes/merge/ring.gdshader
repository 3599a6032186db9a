// A glowing outline round a tile. With data.x set it is a shock wave, which spreads that far.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/merge/board.gdshaderinc"

varying vec2 place;
varying flat vec2 spread; // how far, and how bright

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, 0.4), reach = INSTANCE_CUSTOM.y;
	float shown = step(INSTANCE_CUSTOM.x, clock) * step(t, 0.99);
	spread = reach > 0.0 ? vec2(reach * ease_out(t), 1.0 - t) : vec2(0.25 * (1.0 - ease_out(t)), 1.0);
	place = VERTEX.xz * (1.5 + 2.0 * spread.x) * (reach > 0.0 ? shown : 1.0);
	VERTEX = floating(place, 1.2);
}

void fragment() {
	float away = outside(place, vec2(0.485, 0.565) + spread.x, 0.2 + spread.x);
	float line = within(abs(away) - (0.03 + 0.05 * min(spread.x, 1.0)) * spread.y, fwidth(place.x));
	float glow = 1.0 - smoothstep(0.0, 0.16, abs(away));
	ALBEDO = mix(COLOR.rgb, vec3(1.0), line * 0.7);
	ALPHA = max(line, glow * glow * 0.8) * spread.y;
}
