// How a stone moves, for the stone and its shadow. py_scripts/mahjong/view/stones.py fills in COLOR with
// the digits [old face, face]; the old look; the look; and the digits [right, front, motion].
// Right and front are how many layers the stacks there stand above this stone.

#include "res://scenes/app/shaders/motion.gdshaderinc"

const vec3 SIZE = vec3(1.0, 0.4, 1.28);
const float LEAN = 0.26;
const float MEETING_SECONDS = 0.18;
const int DROP = 1, LEAVE = 2, FLIP = 3, SHAKE = 4, BLUSH = 5;

struct Pose {
	vec3 offset;
	float scale;
	float roll; // about the long axis
	float face;
	vec4 look; // how free, hovered, hinted and selected
	float blush;
	vec2 overhang; // right and front
};

vec4 weights_of(float look) {
	return vec4(step(0.5, look), step(abs(vec3(look) - vec3(2.0, 3.0, 4.0)), vec3(0.5)));
}

Pose pose_of(vec4 code, vec4 custom) {
	float start = custom.x;
	float faces = round(code.r);
	float old_face = floor((faces + 0.5) / 10.0);
	int digits = int(round(code.a));
	int motion = digits % 10;
	vec2 overhang = vec2(ivec2(digits / 100, digits / 10 % 10));
	vec4 look = mix(weights_of(code.g), weights_of(code.b), ease_out(progress(start, 0.16)));
	float raised = look.w + 0.6 * look.z;
	Pose pose = Pose(vec3(0.0, 0.22 * raised, 0.0), 1.0 + 0.04 * raised, 0.0, faces - 10.0 * old_face, look, 0.0, overhang);
	float t = progress(start, 0.45);
	vec3 way = custom.yzw + vec3(LEAN * custom.z, 0.0, 0.0); // as the lean is added later
	if (motion == DROP) {
		pose.offset.y += 1.8 * (1.0 - ease_out(t));
		pose.scale *= ease_out(progress(start, 0.2));
	} else if (motion == LEAVE) {
		float flight = progress(start, MEETING_SECONDS);
		float burst = progress(start + MEETING_SECONDS, 0.24);
		pose.offset += way * vec3(flight * flight, ease_out(flight), flight * flight);
		pose.scale *= ease_pop(1.0 - burst);
	} else if (motion == FLIP) {
		float turn = smoothstep(0.0, 1.0, t);
		pose.offset += way * (1.0 - turn) + vec3(0.0, 0.5 * sin(PI * turn), 0.0);
		pose.roll = TAU * turn;
		pose.face = turn < 0.5 ? old_face : pose.face;
	} else if (motion == SHAKE) {
		pose.offset.x += 0.08 * sin(t * 22.0) * (1.0 - t);
	} else if (motion == BLUSH) {
		pose.blush = sin(PI * sqrt(t));
	}
	return pose;
}
