// A stepping stone of the track, painted on a square with its side and its shadow.
// INSTANCE_CUSTOM.y is its emblem: 1 a tick, 2 a star, 3 a rival's head, with ears of the size zw.
// COLOR.a is 0 until it is reached, and till then COLOR is a rival's fur.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/dots/shaders/light.gdshaderinc"

const vec3 TICK_GREEN = vec3(0.1, 0.62, 0.32), STAR_AMBER = vec3(0.95, 0.6, 0.04);

uniform vec3 step_color : source_color = vec3(0.77);
uniform vec3 mark_color : source_color = vec3(1.0);

varying flat float emblem;
varying flat vec2 ear;

void vertex() {
	emblem = INSTANCE_CUSTOM.y;
	ear = max(INSTANCE_CUSTOM.zw * 0.46, 0.001);
	VERTEX *= vec3(1.4, 1.0, 1.68) * ease_pop(progress(INSTANCE_CUSTOM.x, 0.4));
	VERTEX.y += 0.02;
}

float from_stroke(vec2 point, vec2 start, vec2 end) {
	vec2 way = end - start;
	return distance(point, start + way * clamp(dot(point - start, way) / dot(way, way), 0.0, 1.0));
}

float outside_emblem(vec2 point) {
	if (emblem < 1.5) {
		vec2 foot = vec2(-0.05, 0.13);
		return min(from_stroke(point, vec2(-0.18, 0.0), foot), from_stroke(point, foot, vec2(0.19, -0.13))) - 0.06;
	} else if (emblem < 2.5) {
		float angle = abs(mod(atan(point.x, -point.y) + PI / 5.0, TAU / 5.0) - PI / 5.0);
		return dot(length(point) * vec2(cos(angle), sin(angle)) - vec2(0.33, 0.0), vec2(0.45, 0.89));
	}
	point.x = abs(point.x);
	float ears = (length((point - vec2(0.07 + ear.x, -0.05 - ear.y)) / ear) - 1.0) * min(ear.x, ear.y);
	return min(length((point - vec2(0.0, 0.07)) * vec2(0.88, 1.0)) - 0.235, ear.x > 0.01 ? ears : 1.0);
}

void fragment() {
	vec2 point = (UV - 0.5) * 1.4 + vec2(0.0, 0.07);
	float pixel = fwidth(point.x);
	vec2 round_point = point * vec2(1.0, 1.12);
	float top = smoothstep(pixel, -pixel, length(round_point) - 0.47);
	float side = smoothstep(pixel, -pixel, from_stroke(round_point, vec2(0.0), vec2(0.0, 0.14)) - 0.47);
	float shadow = 0.3 * smoothstep(0.6, 0.38, distance(round_point, vec2(0.05, 0.22)));
	vec3 stone = mix(step_color, COLOR.rgb, COLOR.a);
	vec3 color = mix(stone * shade_color * 1.15, mix(stone, light_color, 0.14 - 0.3 * point.y), top);
	vec3 ink = abs(emblem - 2.0) < 0.5 ? gold_color : mark_color;
	vec3 waiting = emblem < 1.5 ? TICK_GREEN : emblem < 2.5 ? STAR_AMBER : COLOR.rgb;
	ink = mix(waiting, ink, COLOR.a);
	float outline = step(2.5, emblem) * (1.0 - COLOR.a) * smoothstep(pixel, -pixel, outside_emblem(point) - 0.04);
	color = mix(color, step_color.g > 0.5 ? step_color * 0.35 : light_color, outline);
	float eye = step(2.5, emblem) * smoothstep(pixel, -pixel, distance(vec2(abs(point.x), point.y), vec2(0.105, 0.06)) - 0.048);
	ink = mix(ink, vec3(ink.g > 0.33 ? 0.12 : 1.0), eye);
	color = mix(color, ink, step(0.5, emblem) * smoothstep(pixel, -pixel, outside_emblem(point)));
	ALBEDO = mix(shade_color * 0.3, color, side);
	ALPHA = max(side, shadow);
}
