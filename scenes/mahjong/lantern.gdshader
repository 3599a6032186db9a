// A paper lantern in its own glow, or at rest a lotus in a pond and a mossy rock in sand.
// COLOR holds its size, whether it takes off, and its sway.
shader_type spatial;
render_mode unshaded, depth_draw_never, blend_premul_alpha;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/mahjong/place.gdshaderinc"

uniform float flight_seconds = 2.6;
uniform float lanterns = 1.0; // a plain skin has none afloat

varying vec2 spot;
varying flat vec3 state; // how clearly it shows, whether it is at rest, and its turn

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, flight_seconds), flies = COLOR.g;
	float size = COLOR.r * ease_out(min(1.0, t * 6.0)) * (1.0 + 0.3 * t * flies);
	spot = VERTEX.xz * 6.0;
	vec3 up = vec3(0.0, rise, -1.0) / length(vec2(1.0, rise));
	VERTEX = (vec3(spot.x, 0.0, 0.0) - up * spot.y) * size + vec3(0.0, 3.2 * size * rise, 3.2 * size * rise * rise);
	VERTEX += flies * (vec3(0.4 * t * sin(COLOR.b + 4.0 * t), 3.0 * t, 0.0) + up * (2.0 + 14.0 * COLOR.r) * t * t);
	vec4 seen = PROJECTION_MATRIX * MODELVIEW_MATRIX[3];
	float is_clear = step(0.025, -beyond_area(0.5 + 0.5 * seen.xy)); // of the buttons
	state = vec3(mix(lanterns * is_clear, smoothstep(1.0, 0.75, t), flies), 1.0 - flies, COLOR.b);
}

// Each of these gives a colour that is multiplied by its opacity.

vec4 lantern(float pixel) {
	float across = spot.x / (0.8 * sqrt(max(0.02, 1.0 - spot.y * spot.y / 0.8)));
	float body = smoothstep(pixel, -pixel, max(length(spot / vec2(0.8, 0.89)) - 1.0, abs(spot.y) - 0.74));
	float caps = smoothstep(pixel, -pixel, max(abs(spot.x) - 0.4, abs(spot.y) - 0.88));
	vec3 paper = mix(trim * vec3(1.0, 0.36, 0.22), mix(trim, vec3(1.0), 0.6), smoothstep(1.0, 0.0, distance(spot, vec2(0.0, 0.15))));
	paper *= 1.0 - 0.16 * smoothstep(0.5, 1.0, cos(across * 11.0));
	float glow = pow(smoothstep(3.0, 0.0, length(spot)), 3.0);
	float mirrored = state.y * smoothstep(0.8, 0.2, abs(spot.x)) * smoothstep(2.6, 0.8, spot.y) * step(1.0, spot.y) * smoothstep(-0.4, 0.4, sin(spot.y * 15.0));
	vec4 color = vec4(trim * vec3(1.0, 0.65, 0.45) * (0.4 * glow + 0.3 * mirrored), 0.0);
	return mix(mix(color, vec4(trim * vec3(0.6, 0.42, 0.3), 1.0), caps), vec4(paper, 1.0), body);
}

vec4 lotus(float pixel) {
	vec2 at = spot * vec2(1.0, 1.2);
	float away = length(at), angle = atan(at.y, at.x) + state.z;
	float notch = smoothstep(0.0, 2.0 * pixel, (0.97 - cos(angle)) * away * 2.0);
	float pad = smoothstep(pixel, -pixel, away - 2.0) * notch;
	vec4 color = vec4(mix(vec3(0.07, 0.3, 0.34), vec3(0.16, 0.5, 0.44), away * 0.4 + 0.12 * cos(angle * 11.0)), 1.0) * pad;
	for (int ring = 0; ring < 2 && state.z < 3.4; ring++) {
		float reach = (1.3 - 0.45 * float(ring)) * (1.0 - 0.4 * abs(sin(angle * 4.0 + float(ring) * PI * 0.5)));
		vec3 petal = mix(vec3(1.0, 0.95, 0.95), vec3(0.95, 0.5, 0.68), away / reach) * (0.86 + 0.14 * float(ring));
		color = mix(color, vec4(away < 0.2 ? trim : petal, 1.0), smoothstep(pixel, -pixel, away - reach));
	}
	return color;
}

vec4 rock(float pixel) {
	float angle = atan(spot.y, spot.x);
	vec2 at = spot * vec2(1.0, 1.25) / (1.7 + 0.16 * sin(2.0 * angle + state.z) + 0.09 * sin(3.0 * angle + 2.0 * state.z));
	float lit = 0.5 - 0.3 * (at.x + at.y) + 0.25 * sqrt(max(0.0, 1.0 - dot(at, at)));
	float moss = smoothstep(0.0, 0.15, sin(at.x * 3.0 + state.z * 5.0) * 0.25 - at.y - 0.2);
	vec3 color = mix(vec3(0.5, 0.49, 0.47), vec3(0.42, 0.56, 0.22), moss) * (0.35 + 0.8 * lit);
	vec4 shade = vec4(0.0, 0.0, 0.0, 0.45 * smoothstep(1.2, 0.7, distance(at, vec2(0.18, 0.28))));
	return mix(shade, vec4(color, 1.0), smoothstep(0.6 * pixel, -0.6 * pixel, length(at) - 1.0));
}

void fragment() {
	float pixel = fwidth(spot.x);
	bool is_lantern = state.y < 0.5 || surface == WAVES;
	vec4 color = state.x * (is_lantern ? lantern(pixel) : surface == POND ? lotus(pixel) : rock(pixel));
	ALBEDO = color.rgb * (1.0 - 0.6 * gloom);
	ALPHA = color.a;
}
