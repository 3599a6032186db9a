// A paper lantern in its own glow. COLOR holds its size, whether it takes off, and its sway.
shader_type spatial;
render_mode unshaded, depth_draw_never, blend_premul_alpha;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/mahjong/place.gdshaderinc"

uniform float flight_seconds = 2.6;
uniform float lanterns = 1.0; // a plain skin has none afloat

varying vec2 spot;
varying flat vec2 state; // how bright it is, and whether it floats

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, flight_seconds), flies = COLOR.g;
	float size = COLOR.r * ease_out(min(1.0, t * 6.0)) * (1.0 + 0.3 * t * flies);
	spot = VERTEX.xz * 6.0;
	vec3 up = vec3(0.0, rise, -1.0) / length(vec2(1.0, rise));
	VERTEX = (vec3(spot.x, 0.0, 0.0) - up * spot.y) * size + vec3(0.0, 3.2 * size * rise, 3.2 * size * rise * rise);
	VERTEX += flies * (vec3(0.4 * t * sin(COLOR.b + 4.0 * t), 3.0 * t, 0.0) + up * (2.0 + 14.0 * COLOR.r) * t * t);
	vec4 seen = PROJECTION_MATRIX * MODELVIEW_MATRIX[3];
	float is_clear = smoothstep(0.0, -0.03, beyond_area(0.5 + 0.5 * seen.xy)); // of the buttons
	state = vec2(mix(lanterns * is_clear, smoothstep(1.0, 0.75, t), flies), 1.0 - flies);
}

void fragment() {
	float pixel = fwidth(spot.x), lit = 1.0 - 0.75 * gloom;
	vec2 past = abs(vec2(spot.x * (1.0 + 0.16 * spot.y), spot.y)) - vec2(0.28, 0.5);
	float body = smoothstep(pixel, -pixel, length(max(past, 0.0)) - 0.32);
	vec3 paper = mix(trim * vec3(1.0, 0.55, 0.4), mix(trim, vec3(1.0), 0.7), smoothstep(1.3, 0.0, distance(spot, vec2(0.0, 0.4))));
	paper *= lit * (1.0 - 0.6 * smoothstep(0.64, 0.64 + pixel, spot.y));
	float glow = pow(smoothstep(3.0, 0.0, length(spot)), 3.0);
	float mirrored = state.y * smoothstep(0.7, 0.2, abs(spot.x)) * smoothstep(2.6, 0.8, spot.y) * step(0.9, spot.y) * smoothstep(-0.4, 0.4, sin(spot.y * 15.0));
	ALBEDO = mix(trim * vec3(1.0, 0.7, 0.5) * (0.4 * glow + 0.35 * mirrored) * lit, paper, body) * state.x;
	ALPHA = body * state.x;
}
