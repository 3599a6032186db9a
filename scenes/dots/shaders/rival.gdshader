// A rival: twelve spheres, shaped and painted here. scenes/dots/rivals has each one's features.
// It sits at the origin, about two units high, and faces +Z.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/dots/shaders/light.gdshaderinc"

group_uniforms features;
uniform vec3 fur : source_color = vec3(0.95, 0.55, 0.2);
uniform vec3 pale : source_color = vec3(1.0, 0.97, 0.9); // the belly and the muzzle
uniform vec3 limbs : source_color = vec3(0.4, 0.25, 0.2);
uniform vec3 ear_color : source_color = vec3(0.95, 0.55, 0.2);
uniform vec3 ear_lining : source_color = vec3(1.0, 0.75, 0.72);
uniform vec3 nose_color : source_color = vec3(0.2, 0.15, 0.18);
uniform vec4 eye_patch : source_color = vec4(0.0);
uniform vec2 ear_size = vec2(0.2, 0.3);
uniform float ear_angle = 0.6; // from the top of the head
uniform float ear_point = 0.0;
uniform float muzzle = 1.0;
uniform float beak = 0.0;
uniform float snout = 0.0;
uniform float whiskers = 0.0;
uniform float spectacles = 0.0;

group_uniforms mood;
uniform vec3 mood = vec3(0.0); // joy from -1 to 1, then shock and cunning from 0 to 1
uniform vec2 gaze = vec2(0.0);
uniform float bounce = 0.0; // each whole number is one hop
uniform float arrival = 1.0;

group_uniforms;
uniform vec3 rival_color : source_color = vec3(1.0, 0.42, 0.28);
uniform vec3 cushion_color : source_color = vec3(0.3, 0.36, 0.5);

const int HEAD = 0, BODY = 1, SCARF = 2, KNOT = 3, NOSE = 4, CUSHION = 5, EARS = 6, ARMS = 8;
const vec3 INK = vec3(0.15, 0.11, 0.14), NECK = vec3(0.0, 0.78, 0.0);

varying vec3 local;
varying flat int part;

mat2 turned(float angle) {
	return mat2(vec2(cos(angle), -sin(angle)), vec2(sin(angle), cos(angle)));
}

void vertex() {
	part = INSTANCE_ID;
	local = NORMAL;
	float side = part % 2 == 0 ? 1.0 : -1.0, glee = max(mood.x, 0.0), gloom = max(-mood.x, 0.0);
	vec3 point = NORMAL, size = vec3(0.6, 0.5, 0.48), at = vec3(0.0, 1.16, 0.06);
	float roll = 0.0;
	if (part == BODY) {
		size = vec3(0.47, 0.44, 0.38);
		at = vec3(0.0, 0.44, 0.0);
	} else if (part == SCARF) {
		size = vec3(0.45, 0.15, 0.4);
		at = vec3(0.0, 0.72, 0.04);
	} else if (part == KNOT) {
		size = vec3(0.09, 0.19, 0.05);
		at = vec3(0.17, 0.55, 0.4);
		roll = -0.3;
	} else if (part == NOSE) {
		size = mix(vec3(0.055, 0.04, 0.04), vec3(0.1, 0.085, 0.1), beak) + snout * vec3(0.08, 0.055, 0.03);
		point.x *= 1.0 + 0.45 * point.y * (1.0 - snout);
		at = vec3(gaze.x * 0.05, 1.1 - 0.03 * beak + gaze.y * 0.03, 0.54);
	} else if (part == CUSHION) {
		size = vec3(0.74, 0.29, 0.5);
		point = sign(point) * pow(abs(point), vec3(0.75));
		at = vec3(0.0, 0.0, -0.22);
	} else if (part >= ARMS + 2) {
		size = vec3(0.16, 0.12, 0.16);
		at = vec3(side * 0.25, 0.15, 0.34);
	} else if (part >= ARMS) {
		size = vec3(0.12, 0.22, 0.12);
		roll = side * (2.75 - 1.9 * max(glee * glee, mood.y) + 0.3 * gloom);
		at = vec3(vec2(side * 0.38, 0.62) + turned(roll) * vec2(0.0, 0.2), 0.2);
	} else if (part >= EARS) {
		size = vec3(ear_size, 0.09);
		point.x *= 1.0 - ear_point * (0.6 * point.y + 0.1);
		roll = side * (ear_angle * 0.8 + 0.9 * gloom - 0.2 * mood.y);
		at.xy += turned(side * (ear_angle + 0.15 * gloom)) * vec2(0.0, 0.46);
		at.xy += turned(roll) * vec2(0.0, ear_size.y * 0.6);
	}
	vec3 normal = normalize(NORMAL / size);
	point *= size;
	point.xy = turned(roll) * point.xy;
	normal.xy = turned(roll) * normal.xy;
	point += at;
	if (part == HEAD || part == NOSE || part == EARS || part == EARS + 1) {
		point.xy = turned(0.1 * gaze.x - 0.14 * mood.z) * (point.xy - NECK.xy) + NECK.xy;
		point.y += 0.05 * mood.y - 0.08 * gloom;
	}
	if (part != CUSHION) {
		float hop = abs(sin(bounce * PI));
		point *= vec3(1.0 - 0.05 * hop, 1.0 + 0.06 * hop, 1.0);
		point.y += 0.16 * hop;
	}
	VERTEX = point * ease_pop(arrival);
	NORMAL = normal;
}

float inside(float outside) {
	return clamp(0.5 - outside / max(fwidth(outside), 0.0001), 0.0, 1.0);
}

float oval(vec2 point, vec2 radius) {
	return inside((length(point / radius) - 1.0) * radius.y);
}

// A stroke along a parabola, with round ends.
float arc(vec2 point, float half_width, float bend, float thickness) {
	float x = clamp(point.x, -half_width, half_width);
	return inside(distance(point, vec2(x, bend * (x * x - 0.5 * half_width * half_width))) - thickness);
}

vec3 face(vec2 point) {
	float glee = max(mood.x, 0.0), gloom = max(-mood.x, 0.0), shock = mood.y, cunning = mood.z;
	point -= gaze * vec2(0.08, 0.06);
	vec2 half_face = vec2(abs(point.x), point.y), eye = half_face - vec2(0.39, 0.08);
	vec3 color = mix(fur, pale, muzzle * oval(half_face - vec2(0.36, -0.55), vec2(0.66, 0.52)));
	color = mix(color, eye_patch.rgb, eye_patch.a * oval(turned(0.5) * eye, vec2(0.27, 0.33)));
	color = mix(color, vec3(1.0, 0.5, 0.48), 0.5 * smoothstep(0.2, 0.06, length(half_face - vec2(0.64, -0.3))));

	float is_dark = eye_patch.a * step(eye_patch.g, 0.4), is_laughing = smoothstep(0.7, 0.8, glee);
	float lid = inside(eye.y - 0.3 + 0.27 * cunning + 0.2 * gloom + eye.x * (0.5 * gloom - 0.3 * cunning));
	float open = lid * (1.0 - is_laughing);
	vec2 pupil = eye - gaze * vec2(sign(point.x), 1.0) * 0.03;
	color = mix(color, vec3(1.0), open * max(shock, is_dark) * oval(eye, vec2(0.15, 0.19) + 0.05 * shock));
	color = mix(color, INK, open * oval(pupil, vec2(0.115, 0.155) * (1.0 - 0.35 * shock)));
	vec2 glint = vec2(pupil.x * sign(point.x) + 0.035, pupil.y - 0.055);
	color = mix(color, vec3(1.0), open * oval(glint, vec2(0.04, 0.048) * (1.0 - 0.5 * shock)));
	color = mix(color, mix(INK, vec3(1.0), is_dark), is_laughing * arc(eye, 0.12, -7.0, 0.032));
	vec2 brow = turned(0.45 * cunning - 0.5 * gloom) * (eye - vec2(0.0, 0.31 + 0.1 * shock - 0.12 * cunning));
	color = mix(color, INK, min(1.0, gloom + shock + cunning) * arc(brow, 0.1, -1.5, 0.024));
	color = mix(color, vec3(0.85, 0.6, 0.15), spectacles * inside(abs(length(eye / vec2(1.0, 1.16)) - 0.33) - 0.025));

	vec2 mouth = point - vec2(0.05 * cunning, -0.36 - 0.12 * (beak + snout));
	mouth.y -= 0.35 * cunning * mouth.x;
	float laugh = is_laughing * oval(mouth - vec2(0.0, 0.04), vec2(0.19, 0.25)) * inside(mouth.y - 0.04);
	float gasp = step(0.4, shock) * oval(mouth + vec2(0.0, 0.06), vec2(0.09, 0.14) * max(shock, 0.4));
	float smile = arc(mouth, 0.12 + 0.05 * glee, 2.6 + 1.5 * glee - 7.0 * gloom, 0.022);
	color = mix(color, INK, smile * step(shock, 0.4) * (1.0 - is_laughing));
	color = mix(color, mix(vec3(0.4, 0.1, 0.15), vec3(1.0, 0.5, 0.52), smoothstep(-0.08, -0.13, mouth.y)), max(laugh, gasp));
	vec2 whisker = vec2(half_face.x - 0.74, abs(point.y + 0.2) - 0.06 - 0.2 * (half_face.x - 0.74));
	color = mix(color, INK, 0.6 * whiskers * arc(whisker, 0.14, 0.0, 0.012));
	vec2 tear = point - vec2(0.5, -0.2);
	tear.x *= 1.0 + 5.0 * max(tear.y, 0.0);
	return mix(color, vec3(0.5, 0.82, 1.0), smoothstep(0.8, 0.95, gloom) * oval(tear, vec2(0.07, 0.11)));
}

void fragment() {
	vec3 color = limbs;
	if (part == HEAD) {
		color = face(local.xy);
	} else if (part == BODY) {
		color = mix(fur, pale, oval(local.xy + vec2(0.0, 0.2), vec2(0.6, 0.72)));
		color *= 1.0 - 0.25 * smoothstep(0.0, 0.6, local.y);
	} else if (part == SCARF || part == KNOT) {
		color = rival_color;
	} else if (part == NOSE) {
		color = nose_color * (1.0 - 0.45 * snout * oval(vec2(abs(local.x) - 0.36, local.y), vec2(0.15, 0.32)));
	} else if (part == CUSHION) {
		color = cushion_color * (0.7 + 0.4 * smoothstep(0.3, 0.9, length(local.xy - vec2(0.0, 0.3))));
		color = mix(color, gold_color, 0.8 * inside(abs(local.y + 0.5 * local.z) - 0.035));
	} else if (part < ARMS) {
		color = mix(ear_color, ear_lining, oval(local.xy, vec2(0.52, 0.68)));
	}
	ALBEDO = mix(color, lit(color, NORMAL, 0.0), 0.75);
}
