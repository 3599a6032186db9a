// How a stone moves, for the stone, its halo and its badge. view/stones.py packs it into COLOR.

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/mahjong/place.gdshaderinc"

const int DROP = 1, LEAVE = 2, FLIP = 3, SHAKE = 4, BLUSH = 5, REFIT = 6, HOP = 7;
const int GOLD = 1, KEY = 2, LOCK = 3, EMBER = 4;

uniform float meeting_seconds = 0.2; // until two matched stones touch

struct Pose {
	vec3 offset;
	float scale;
	float roll; // about the long axis
	int face;
	int mark;
	int count; // an ember's
	vec4 look; // how free, hovered, hinted and selected
	float blush;
	float flash;
	vec4 room; // the part of its top that is in sight: left, back, right and front
};

vec4 weights_of(int look) {
	return vec4(bvec4(look > 0, look == 2, look == 3, look == 4));
}

// See Room in view/rooms.py.
vec4 room_of(int code) {
	int bare = code / 25;
	vec4 room = vec4(-SIZE.xz, SIZE.xz) * 0.5 * vec4(bvec4(bare != 4, bare != 2, bare != 3, bare != 1));
	room.zw -= vec2(ivec2(code % 5, code / 5 % 5)) * SIZE.y * vec2(LEAN, rise);
	return room;
}

// A badge stands above the face in a narrow room, and beside it in any other.
bool is_narrow(vec4 room) {
	return room.z - room.x < 0.6;
}

Pose pose_of(vec4 packed, vec4 custom) {
	ivec4 code = ivec4(round(packed));
	float start = custom.x;
	int motion = code.b / 64;
	vec4 look = mix(weights_of(code.b / 8 % 8), weights_of(code.b % 8), ease_out(progress(start, 0.16)));
	float raised = look.w + 0.6 * look.z;
	Pose pose = Pose(vec3(0.0, 0.24 * raised, 0.0), 1.0 + 0.05 * raised, 0.0, code.r % 64, code.r / 64, code.g / 64, look, 0.0, 0.0, room_of(code.a));
	float t = progress(start, 0.45);
	vec3 way = custom.yzw + vec3(LEAN * custom.z, 0.0, 0.0); // as the lean is added later
	if (motion == DROP) {
		float fall = min(1.0, t / 0.6);
		pose.offset.y += 2.2 * (1.0 - fall * fall) + 0.1 * sin(PI * max(0.0, t - 0.6) / 0.4);
		pose.scale *= ease_out(progress(start, 0.14));
	} else if (motion == LEAVE) {
		float flight = progress(start, meeting_seconds);
		float burst = progress(start + meeting_seconds, 0.24);
		pose.offset += way * vec3(flight * flight, ease_out(flight), flight * flight);
		pose.roll = 0.35 * sign(way.x) * sin(PI * flight);
		pose.scale *= ease_pop(1.0 - burst);
		pose.flash = step(0.001, burst) * (0.4 + 0.6 * burst);
		pose.room = room_of(0);
	} else if (motion == FLIP) {
		float turn = smoothstep(0.0, 1.0, t);
		pose.offset += way * (1.0 - turn) + vec3(0.0, 0.5 * sin(PI * turn), 0.0);
		pose.roll = TAU * turn;
		pose.face = turn < 0.5 ? code.g % 64 : pose.face;
	} else if (motion == SHAKE) {
		pose.offset.x += 0.08 * sin(t * 22.0) * (1.0 - t);
	} else if (motion == BLUSH) {
		pose.blush = sin(PI * sqrt(t));
	} else if (motion == REFIT) {
		pose.room = mix(room_of(int(round(custom.y))), pose.room, ease_out(t));
	} else if (motion == HOP) {
		pose.offset.y += 0.3 * sin(PI * t) * (1.0 - t);
	}
	return pose;
}
