// Dark glass with a glowing outline. Its data is 0 for a slot, 1 for the frame and 2 for a tray pad.
shader_type spatial;
render_mode unshaded, blend_premul_alpha;

#include "res://scenes/tentrix/outline.gdshaderinc"

uniform vec3 upper : source_color = vec3(0.16, 0.78, 1.0);
uniform vec3 lower : source_color = vec3(0.5, 0.38, 1.0);
uniform vec3 glass : source_color = vec3(0.012, 0.025, 0.11);

varying vec2 place;
varying vec3 neon;
varying flat float half_width;
varying flat float kind;

void vertex() {
	kind = INSTANCE_CUSTOM.y;
	half_width = MODEL_MATRIX[0].x * 0.5;
	place = grown(VERTEX, half_width * 2.0, kind > 0.5 ? 0.7 : 0.0);
	vec2 on_board = MODEL_MATRIX[3].xz + place;
	neon = mix(upper, lower, dot(on_board, vec2(0.025, 0.065)));
}

void fragment() {
	float pixel = fwidth(place.x);
	float light;
	float cover;
	if (kind < 0.5) {
		float away = outside(place, 0.445, 0.11);
		cover = clamp(0.5 - away / pixel, 0.0, 1.0) * 0.3;
		light = 0.3 * line(away, 0.012, pixel) + 0.2 * glow(away, 0.3) + cover * 0.3;
	} else {
		float is_frame = step(kind, 1.5);
		float away = outside(place, half_width - 0.03, 0.32);
		float bracket = smoothstep(1.3, 0.5, half_width - min(abs(place.x), abs(place.y)));
		float strength = mix(0.3 + 0.25 * bracket, 0.8 + 0.4 * bracket, is_frame);
		float inside = clamp(0.5 - away / pixel, 0.0, 1.0);
		cover = inside * mix(0.55, 0.8, is_frame);
		light = line(away, 0.016 + 0.016 * is_frame * (1.0 + bracket), pixel);
		light = (light + 0.42 * glow(away, mix(0.72, 0.3, inside * is_frame))) * strength;
	}
	ALBEDO = glass * cover + neon * light;
	ALPHA = cover;
}
