// A tile: a number and a pattern on top, and a face in front. The skin gives its paint and finish.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/rounded_box.gdshaderinc"
#include "res://scenes/merge/pose.gdshaderinc"
#include "res://scenes/merge/number.gdshaderinc"

const int PAINTS = 14, ROCK = 255;
const int THRILLED = 4, SAD = 7, LOOKS_LEFT = 10;
const vec3 SIZE = vec3(0.92, 0.54, 1.15);
const vec3 GOLD = vec3(1.0, 0.83, 0.32), FACE_INK = vec3(0.09, 0.05, 0.17);

uniform sampler2D faces : filter_linear_mipmap, repeat_disable;
uniform sampler2D patterns : filter_linear_mipmap, repeat_disable;
uniform vec3 tops[15]; // the last is a rock's
uniform vec3 fronts[15];
uniform vec3 inks[15];
uniform float roundness = 1.0;
uniform float gloss = 1.0;
uniform float grain = 0.0;
uniform float jelly = 0.0;
uniform float pattern_depth = 0.2;
uniform float chute = -100.0; // flat; new tiles come out from under this line
uniform vec3 ripple_from; // X, Z and strength
uniform float ripple = 1.0; // runs from 0 to 1 as a ring of light crosses the board
uniform float gloom = 0.0; // from 0 to 1, the tiles slump row by row

varying vec3 place; // flat, from the tile's middle, and how far past the chute
varying vec3 facing;
varying flat ivec2 number;
varying flat vec3 top;
varying flat vec3 front;
varying flat vec3 ink;
varying flat vec3 lamp;
varying flat vec4 look; // the type's size, the flash, how dull it is, and its seed
varying flat ivec4 wears; // its pattern, what its face wears, its mood, and its flags

void vertex() {
	int state = int(round(INSTANCE_CUSTOM.w)), style = int(round(COLOR.a)) >> 3;
	int mood = (state >> 4) & 15;
	float size = length(MODEL_MATRIX[0].xyz);
	bool is_lit = (state & LIT) != 0, is_rock = style == ROCK, is_hollow = mood == HOLLOW;
	Pose pose = pose_of(INSTANCE_CUSTOM, size);
	vec3 at = MODEL_MATRIX[3].xyz + pose.offset;

	float far = length((at.xz - ripple_from.xy) * vec2(1.0, 0.61));
	float swell = sin(PI * clamp(ripple * 2.6 - far * 0.24, 0.0, 1.0)) * ripple_from.z * step(ripple, 0.999);
	float slump = is_lit || is_hollow ? 0.0 : clamp(gloom * 2.4 - 0.15 * max(at.z, 0.0) - 0.05 * at.x, 0.0, 1.0);
	pose.offset.y += is_hollow ? 0.0 : (0.4 * swell + (is_lit ? 0.08 : 0.0)) * size;
	if (!is_rock && !is_hollow) {
		mood = slump > 0.5 ? SAD : swell > 0.45 ? THRILLED : mood;
	}

	vec3 normal;
	vec3 radius = vec3(0.16, 0.11, 0.2) * (is_rock ? 1.8 : (state & ICED) != 0 ? 0.45 : roundness);
	round_box(VERTEX, normal, SIZE - vec3(0.0, 0.0, 0.08 * max(1.0 - roundness, 0.0)), radius, 6.0);
	place.xy = vec2(VERTEX.x, (VERTEX.z - VERTEX.y) / STRETCH);
	if (is_rock) {
		VERTEX += normal * 0.03 * sin(VERTEX.x * 9.0 + 1.0) * sin(VERTEX.z * 7.0 + 2.0);
	}
	mat2 turn = mat2(vec2(cos(pose.spin), -sin(pose.spin)), vec2(sin(pose.spin), cos(pose.spin)));
	VERTEX.xz = turn * VERTEX.xz;
	facing = normal;
	VERTEX.y += SIZE.y * 0.5;
	VERTEX *= vec3(1.0 + pose.squash, 1.0 - pose.squash - 0.16 * slump, 1.0 - 0.6 * pose.squash) * pose.scale;
	VERTEX += pose.offset / size;
	bool is_dropping = (state & 15) == FALL && size > 0.9;
	place.z = is_dropping ? (MODEL_MATRIX[3].z + VERTEX.z - VERTEX.y) / STRETCH - chute : 1.0;

	// After a lap of the paints, each is paired with another pattern and wears a gold line.
	int paint = is_rock ? PAINTS : style % PAINTS, lap = is_rock ? 0 : style / PAINTS;
	int pattern = is_rock ? PAINTS : (paint + 5 * lap) % PAINTS;
	number = unpack_number(COLOR);
	top = tops[paint];
	front = fronts[paint];
	ink = inks[paint];
	lamp = normalize(vec3(-2.5, 6.0, -1.5) - at * vec3(0.55, 0.0, 0.3));
	float type_size = min(0.62 - 0.04 * float(number.y), 0.76 / number_width(number));
	float dull = max(0.8 * slump, (state & DULL) != 0 ? 0.52 : 0.0);
	look = vec4(type_size, pose.flash + 0.22 * swell + (is_lit ? 0.07 : 0.0), dull, float(paint));
	wears = ivec4(pattern, is_rock ? 0 : pattern, mood, (state & ICED) | min(lap, 1) | (is_rock ? 2 : 0));
}

// A cell of faces.svg: ink, white and blush.
vec3 face_part(int cell, vec2 at) {
	vec2 uv = (vec2(float(cell % 4), float(cell / 4)) + clamp(at, -0.49, 0.49) + 0.5) / vec2(4.0, 8.0);
	return texture(faces, uv, -0.6).rgb;
}

vec3 with_face(vec3 color, vec3 part) {
	float cover = min(part.r + part.g + part.b, 1.0);
	return color * (1.0 - cover) + FACE_INK * part.r + part.g + vec3(1.0, 0.45, 0.55) * part.b;
}

vec3 with_ice(vec3 color, vec2 at, float pixel) {
	float block = outside(at, vec2(0.37, 0.47), 0.07);
	float teeth = abs(fract(at.x * 7.0) - 0.5) * 0.2;
	float snow = within(at.y + 0.37 + teeth + 0.025 * sin(floor(at.x * 7.0) * 2.4), pixel);
	vec3 wall = mix(vec3(0.8, 0.95, 1.0), vec3(0.35, 0.68, 0.95), smoothstep(-0.3, 0.7, at.x + at.y));
	float slant = at.x + at.y;
	float gleam = within(abs(slant + 0.5) - 0.05, pixel) + within(abs(slant + 0.37) - 0.014, pixel) + within(abs(slant - 0.4) - 0.03, pixel);
	color = mix(color, vec3(0.55, 0.85, 1.0), 0.14 + 0.4 * smoothstep(-0.14, 0.0, block));
	color = mix(wall, color, within(block, pixel));
	return mix(color, vec3(0.96, 0.99, 1.0), max(max(snow, within(abs(block) - 0.008, pixel)), 0.45 * gleam));
}

void fragment() {
	vec3 normal = normalize(facing);
	vec2 on_top = place.xy - vec2(0.0, -0.185);
	float pixel = fwidth(place.x);
	float up = smoothstep(0.45, 0.8, normal.y + max(-normal.z, 0.0));
	float rim = outside(on_top, vec2(0.405, 0.325), 0.12);
	float on_face = within(rim, pixel);

	vec3 color = top * (1.0 - (0.1 + 0.12 * gloss) * (on_top.y + 0.3 * on_top.x));
	vec2 cell = vec2(float(wears.x % 4), float(wears.x / 4));
	vec3 pattern = texture(patterns, (cell + clamp(on_top * 1.12, -0.48, 0.48) + 0.5) / 4.0).rgb * on_face;
	bool is_dark = dot(top, vec3(0.21, 0.72, 0.07)) < 0.52;
	color = mix(color, is_dark ? mix(top, vec3(1.0), 0.6) : front * front * 0.55, pattern.g * pattern_depth);
	color = mix(color, mix(top, vec3(1.0, 0.95, 0.75), 0.85), pattern.r * pattern_depth * 1.3);
	color = mix(color, GOLD, max(pattern.b, float(wears.w & 1) * within(abs(rim + 0.005) - 0.022, pixel)));
	color = mix(front * (0.94 - 1.5 * max(place.y - 0.38, 0.0)), color, up);
	color *= 1.0 - 0.2 * max(normal.x, 0.0) - 0.08 * abs(normal.x);

	float is_tile = (wears.w & 2) == 0 ? 1.0 : 0.0;
	float streaks = wood_grain(place.xy + look.w * 1.7);
	vec3 bare = vec3(0.93, 0.76, 0.52) * (0.72 + 0.25 * normal.y + 0.1 * streaks);
	color *= 1.0 - grain * 0.16 * streaks;
	color = mix(color, bare, grain * is_tile * (1.0 - within(outside(on_top, vec2(0.435, 0.36), 0.08), pixel)) * within(place.y - 0.235, pixel));
	float edge_on = 1.0 - dot(normal, TO_CAMERA);
	vec3 glow = mix(top, vec3(1.0), 0.45);
	color = mix(color, glow, jelly * is_tile * (smoothstep(0.3, 0.85, edge_on) + 0.8 * smoothstep(0.42, 0.56, place.y)));
	color *= 1.0 - jelly * 0.3 * within(rim + 0.1, 0.16) * (0.5 - on_top.y);

	// The coat mirrors a lamp at the top left, so its glint slides as the tile moves.
	float shine = gloss * is_tile;
	float glint = smoothstep(0.9, 0.985, dot(normal, normalize(lamp * vec3(1.3, 0.75, 1.6))));
	float lip = smoothstep(0.955, 1.0, dot(normal, vec3(-0.1, 0.8, 0.59)));
	float sheen = on_face * within(length(on_top - vec2(lamp.x * 1.4, -1.5)) - 1.48, pixel) * (0.05 - 0.55 * on_top.y);
	color = mix(color, vec3(1.0), 0.12 * lip + shine * (0.6 * glint * (1.0 - on_face) + 0.22 * lip + max(sheen, 0.0)));
	float spark = length((on_top - vec2(-0.315, -0.25)) * mat2(vec2(0.5, -0.42), vec2(0.7, 0.82))) - 0.028;
	color = mix(color, vec3(1.0), 0.9 * min(shine, 1.0) * within(spark, pixel));

	vec2 on_front = (place.xy - vec2(0.0, 0.385)) / vec2(0.82, 0.31);
	vec2 glance = wears.z == LOOKS_LEFT ? vec2(-on_front.x, on_front.y) : on_front;
	color = with_face(color, face_part(wears.z == LOOKS_LEFT ? 1 : wears.z, glance));
	color = with_face(color, face_part(16 + wears.y, on_front));
	if ((wears.w & ICED) != 0) {
		color = with_ice(color, place.xy, pixel);
	}

	bool is_hollow = wears.z == HOLLOW;
	vec2 at = (is_hollow ? place.xy : on_top) / look.x;
	float digit = number_ink(number, at) * is_tile;
	float under = number_ink(number, at - vec2(0.0, 0.06)) * is_tile;
	color = mix(color, ink.g > 0.5 ? front * front * 0.5 : mix(top, vec3(1.0), 0.6), 0.8 * under);
	color = mix(color, ink, digit);
	color = mix(color, vec3(0.13, 0.14, 0.22) + 0.52 * dot(color, vec3(0.3, 0.55, 0.15)), look.z);
	color = mix(color, vec3(1.0), look.y);

	float border = outside(place.xy, vec2(0.42, 0.46), 0.15);
	float dashes = within(abs(border) - 0.028, pixel) * step(-0.45, cos(atan(place.y, place.x) * 16.0));
	vec3 hollow = mix(top * 0.2, mix(top, vec3(1.0), 0.35), max(dashes, digit));
	ALBEDO = is_hollow ? hollow : color;
	if (place.z < 0.0 || (is_hollow && border > 0.035)) {
		discard;
	}
}
