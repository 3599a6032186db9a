// A clear-coated tile. Its data is where it comes from (X and Z) and its motion, as in tiles.py.
shader_type spatial;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/rounded_box.gdshaderinc"
#include "res://scenes/merge/board.gdshaderinc"
#include "res://scenes/merge/number.gdshaderinc"

const int FALL = 1, DOUBLE = 2, ABSORB = 3, SLIDE = 4, HOP = 5, CRUSH = 6, WOBBLE = 7, NOD = 8, HELD = 9;
const int LIT = 16;
const vec3 SIZE = vec3(0.92, 0.27, 1.25);
const float CHUTE = -0.84; // new tiles come out from under the tray's far rim

uniform vec3 tops[14];
uniform vec3 bottoms[14];
uniform vec3 inks[14];
uniform float gloom = 0.0;

varying vec3 place; // on the top face as the camera sees it, and how near the chute
varying vec3 facing;
varying flat ivec2 number;
varying flat vec3 top;
varying flat vec3 bottom;
varying flat vec3 ink;
varying flat vec3 look; // the type's size, the flash, and whether it wears a gold line

// A swing that dies away.
float spring(float t, float swings) {
	return sin(t * swings * PI) * (1.0 - t) * (1.0 - t);
}

void vertex() {
	int motion = int(round(INSTANCE_CUSTOM.w)) % LIT;
	float is_lit = step(float(LIT) - 0.5, INSTANCE_CUSTOM.w);
	float start = INSTANCE_CUSTOM.x;
	vec3 from = vec3(INSTANCE_CUSTOM.y, 0.0, INSTANCE_CUSTOM.z);
	vec3 offset = vec3(0.0);
	float scale = 1.0, squash = 0.0, flash = 0.0;

	if (motion == FALL || motion == DOUBLE) {
		float t = progress(start, 0.22);
		offset = from * (1.0 - t * t);
		squash = 0.16 * spring(progress(start + 0.22, 0.26), 2.0);
	}
	if (motion == DOUBLE) {
		float t = progress(start, 0.55);
		scale = step(start, clock) * (1.0 + 0.2 * spring(t, 1.6));
		squash = 0.3 * spring(t, 4.0);
		offset.y = 0.14 * (1.0 - t);
		flash = 0.7 * (1.0 - ease_out(progress(start, 0.3)));
	} else if (motion == ABSORB) {
		float t = progress(start, 0.12);
		offset = from * (1.0 - t * t);
		offset.y = 0.14 * t / (1.0 + 4.0 * length(from));
		scale = step(t, 0.995) * (1.0 - 0.15 * t * min(length(from), 1.0));
	} else if (motion == SLIDE || motion == HOP) {
		float t = progress(start, 0.3);
		float arc = sin(t * PI) * min(length(from), 1.0);
		offset = from * (1.0 - ease_out(t));
		offset.y = motion == HOP ? arc * (0.3 + 0.05 * from.x + 0.02 * from.z) : 0.0;
		scale = 1.0 - 0.14 * arc;
		squash = 0.12 * spring(progress(start + 0.27, 0.26), 2.0);
	} else if (motion == CRUSH) {
		float t = progress(start, 0.07);
		scale = step(t, 0.99);
		squash = 0.4 * t;
		flash = t;
	} else if (motion == WOBBLE) {
		offset.x = 0.11 * spring(progress(start, 0.4), 6.0);
	} else if (motion == NOD) {
		offset.y = 0.3 * abs(spring(progress(start, 0.55), 2.0));
	} else if (motion == HELD) {
		offset.y = 0.16;
		scale = 1.04;
	}
	offset.y += 0.05 * is_lit;

	vec3 normal;
	round_box(VERTEX, normal, SIZE, vec3(0.19, 0.1, 0.24), 10.0);
	NORMAL = normal;
	facing = normal;
	place.xy = vec2(VERTEX.x, VERTEX.z / STRETCH);
	VERTEX.y += SIZE.y * 0.5;
	VERTEX = VERTEX * vec3(1.0 + squash, 1.0 - squash * 0.5, 1.0 - squash) * scale + offset;
	place.z = motion == FALL ? MODEL_MATRIX[3].z + VERTEX.z - VERTEX.y + 0.125 - CHUTE : 1.0;

	number = unpack_number(COLOR);
	int style = int(round(COLOR.a)) >> 3;
	top = tops[style & 15];
	bottom = bottoms[style & 15];
	ink = inks[style & 15];
	look = vec3(min(0.6 - 0.035 * float(number.y), 0.73 / number_width(number)), flash + 0.13 * is_lit, float(style >> 4));
}

void fragment() {
	if (place.z < 0.0) {
		discard;
	}
	vec3 normal = normalize(facing);
	float pixel = fwidth(place.x);
	vec3 body = mix(top, bottom, smoothstep(-0.42, 0.42, place.y + 0.35 * place.x));
	vec3 color = mix(bottom * bottom * 0.35 + bottom * 0.3, body, smoothstep(0.05, 0.92, normal.y));
	color *= 1.0 - 0.16 * max(normal.x, 0.0);

	// The coat mirrors a window at the top left: a sheen, a bright edge and a white glint.
	float face = outside(place.xy, vec2(0.415, 0.395), 0.15);
	float on_face = smoothstep(pixel, -pixel, face);
	float sheen = on_face * smoothstep(pixel, -pixel, length(place.xy - vec2(-0.5, -1.42)) - 1.45);
	float edge = smoothstep(0.8, 0.99, dot(normal, vec3(-0.5, 0.72, -0.48)));
	float lip = smoothstep(0.955, 1.0, dot(normal, vec3(0.0, 0.86, 0.51)));
	vec2 corner = place.xy + vec2(0.235, 0.215);
	float arc = corner.x < 0.0 && corner.y < 0.0 ? abs(length(corner) - 0.11)
			: min(length(corner - vec2(clamp(corner.x, 0.0, 0.08), -0.11)), length(corner + vec2(0.11, 0.0)));
	arc = min(arc, length(corner - vec2(0.165, -0.11)));
	float glint = smoothstep(pixel, -pixel, arc - 0.021);
	color = mix(color, vec3(1.0, 0.9, 0.5), look.z * smoothstep(pixel, -pixel, abs(face) - 0.012));
	color = mix(color, vec3(1.0), max(glint * 0.92, sheen * (0.07 - 0.42 * place.y) + edge * 0.35 + lip * 0.2));

	vec2 at = (place.xy - vec2(0.0, 0.025)) / look.x;
	float is_pale = step(0.5, ink.g);
	color = mix(color, mix(vec3(1.0), bottom * 0.45, is_pale), 0.55 * number_ink(number, at - vec2(0.0, 0.05)));
	color = mix(color, ink, number_ink(number, at));
	color = mix(color, vec3(1.0), look.y);
	ALBEDO = mix(color, vec3(0.1, 0.12, 0.3) + 0.3 * color.g, gloom);
}

// Plastic under a clear coat: a broad gleam and a sharp one. The built-in coat takes the camera
// for a perspective one, and would glare on only some of the tiles.
void light() {
	vec3 sun = LIGHT_COLOR / PI * ATTENUATION;
	float mirror = max(dot(NORMAL, normalize(LIGHT + vec3(0.0, 0.0, 1.0))), 0.0);
	DIFFUSE_LIGHT += sun * max(dot(NORMAL, LIGHT), 0.0);
	SPECULAR_LIGHT += sun * (0.1 * pow(mirror, 80.0) + 0.8 * pow(mirror, 600.0));
}
