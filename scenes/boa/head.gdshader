// The snake's head. Its mouth and eyes are painted here, so that they can change with its mood.
shader_type spatial;
render_mode unshaded, world_vertex_coords;

#include "res://scenes/boa/light.gdshaderinc"
#include "res://scenes/boa/track.gdshaderinc"
#include "res://scenes/boa/skin_dye.gdshaderinc"

// As models.py numbers the parts of the head.
const int SKIN = 0;
const int EYE = 1;
const int TONGUE = 2;
const int CROWN = 3;
const int SPARK = 4;
// As face.py numbers the moods.
const int KEEN = 0;
const int HUNGRY = 1;
const int PLEASED = 2;
const int WORRIED = 3;
const int WINCING = 4;
const int DAZED = 5;
const int JOYFUL = 6;
const int PROUD = 7;

uniform vec3 tongue_color : source_color;
uniform vec3 pupil_color : source_color;
uniform int mood = 0;
uniform vec2 gaze; // where the pupils look, on the screen
uniform float yaw = 0.0;
uniform float size = 1.0;
uniform float gape = 0.0;
uniform float flick = 0.0; // how far the tongue is out
uniform float lunge = 0.0; // how far the head is thrown forward
uniform float rear = 0.0; // how far it has risen to face the player
uniform float reel = 0.0; // the angle of the sparks round a dazed head
uniform float dance = 0.0;

varying vec3 on_head;
varying flat int part;
varying flat float eye_side;

mat2 turning(float angle) {
	return mat2(vec2(cos(angle), -sin(angle)), vec2(sin(angle), cos(angle)));
}

void vertex() {
	on_head = VERTEX;
	part = int(UV.y + 0.5);
	vec3 point = VERTEX;
	if (part == SKIN) {
		point.x *= 1.0 - 0.36 * point.z; // wide cheeks and a narrower snout
	} else if (part == TONGUE) {
		point.z -= 0.5 * (1.0 - flick);
	} else if (part == CROWN) {
		point *= step(0.001, gilding) * min(gilding, 1.0);
	} else if (part == SPARK) {
		point.xz = turning(reel) * point.xz;
		point *= float(mood == DAZED);
	}
	point *= vec3(1.0 + lunge * 0.7, 1.0, 1.0 - lunge * 0.7) * size * (0.98 + 0.16 * rear);
	mat2 turn = turning(yaw + sin(dance * 4.0 * PI) * 0.3);
	eye_side = sign(VERTEX.x);
	point.xz = turn * point.xz;
	NORMAL.xz = turn * NORMAL.xz;
	// Leaning towards the camera shows the whole face, whichever way it goes.
	mat2 lean = turning(-0.36);
	point.yz = lean * point.yz;
	NORMAL.yz = lean * NORMAL.yz;
	vec2 at = on_track(span.y, pitch).xy + turn * vec2(0.0, lunge);
	float jump = 0.3 * abs(sin(dance * 3.0 * PI));
	VERTEX = point + vec3(at.x, 0.5 + 0.42 * rear + jump, at.y);
}

vec3 face(vec3 skin, vec2 at, float pixel) {
	bool is_glum = mood == WORRIED || mood == WINCING || mood == DAZED;
	float x = abs(at.x);
	skin = mix(skin, mix(skin, vec3(1.0, 1.0, 0.75), 0.3), smoothstep(0.05, 0.5, at.y));
	skin = mix(skin, dyed(marking_color, 0.0), inside(x * 1.2 + abs(at.y + 0.36) * 0.8 - 0.13, pixel));
	float blush = smoothstep(0.14, 0.05, distance(vec2(x, at.y), vec2(0.41, 0.17)));
	skin = mix(skin, mix(tongue_color, vec3(1.0), 0.45), blush * (is_glum ? 0.0 : 0.35 + 0.4 * gape));
	skin = mix(skin, marking_color * 0.45, inside(distance(vec2(x, at.y), vec2(0.065, 0.19)) - 0.024, pixel));
	float width = is_glum ? 0.19 : 0.31;
	float lip = is_glum ? 0.33 + 1.9 * x * x : 0.36 - 0.07 * gape - (1.3 - 0.7 * gape) * x * x;
	float depth = gape * 0.25 * sqrt(max(0.0, 1.0 - x * x / (width * width)));
	float below = at.y - lip;
	float mouth = max(max(-below, below - depth) - 0.02, x - width);
	vec3 throat = mix(pupil_color, tongue_color, 0.3 * gape);
	throat = mix(throat, tongue_color, inside(length(vec2(x * 0.7, below - 0.25)) - 0.11, pixel));
	float fang = max(below + abs(x - 0.16) * 2.0 - 0.115, -below);
	throat = mix(throat, vec3(1.0), inside(fang, pixel * 2.0) * step(0.3, gape) * float(mood == HUNGRY));
	// Seen upside down a smile would be a frown, so a head that points up shows only an open mouth.
	return mix(skin, throat, inside(mouth, pixel) * max(step(-0.7, cos(yaw)), step(0.1, gape)));
}

bool is_beaming() {
	return mood == PLEASED || mood == JOYFUL || mood == PROUD;
}

// `at` is on the unit disc that the eyeball makes on the screen, so expressions stay upright.
vec3 eye(vec3 skin, vec2 at, float pixel) {
	vec3 white = vec3(1.0);
	if (is_beaming()) {
		float arch = max(abs(distance(at, vec2(0.0, -0.25)) - 0.52) - 0.13, -0.15 - at.y);
		return mix(skin, pupil_color, inside(arch, pixel));
	}
	if (mood == WINCING) {
		float squeeze = max(abs(at.x * eye_side + 0.42 - abs(at.y) * 1.9) - 0.26, abs(at.y) - 0.46);
		return mix(skin, pupil_color, inside(squeeze, pixel * 2.0));
	}
	if (mood == DAZED) {
		float crossed = max(abs(abs(at.x) - abs(at.y)) - 0.2, length(at) - 0.68);
		return mix(white, pupil_color, inside(crossed, pixel));
	}
	vec2 pupil = at - gaze * 0.3;
	float radius = mood == WORRIED ? 0.3 : mood == KEEN ? 0.54 : 0.68;
	vec3 color = mix(white, pupil_color, inside(length(pupil) - radius, pixel));
	color = mix(color, white, inside(distance(pupil, vec2(-0.36, 0.4) * radius) - 0.33 * radius, pixel));
	float lid = mood == WORRIED ? 0.52 - at.y - 0.35 * at.x * eye_side : 1.0;
	return mix(color, skin * 0.8, inside(lid, pixel));
}

void fragment() {
	vec3 normal = normalize(NORMAL);
	float pixel = length(fwidth(on_head.xz)) * 0.8 + 0.0001;
	vec3 skin = dyed(snake_color, 0.0);
	if (part == EYE) {
		vec3 color = eye(skin, normal.xy, pixel * 4.0) * (0.86 + 0.16 * dot(normal, SUN));
		float rim = inside(0.9 - length(normal.xy), pixel * 4.0) * float(!is_beaming() && mood != WINCING);
		ALBEDO = mix(color, dyed(marking_color, 0.0) * 0.5, rim);
	} else if (part == SKIN) {
		ALBEDO = glossy(on_head.y > -0.12 ? face(skin, on_head.xz, pixel) : skin, normalize(normal + vec3(0.0, 0.25, 0.2)), 0.0);
	} else {
		ALBEDO = glossy(part == SPARK ? gold_color * 1.15 : tongue_color, normal, 0.4);
	}
}
