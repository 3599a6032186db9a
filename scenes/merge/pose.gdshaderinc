// How a tile and its shadow move. A piece's data is where it comes from (X and Z), and a number
// that holds its motion, mood and flags, as in tiles.py.

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/merge/board.gdshaderinc"

const int FALL = 1, DOUBLE = 2, ABSORB = 3, SLIDE = 4, HOP = 5, CRUSH = 6, WOBBLE = 7, NOD = 8;
const int HELD = 9, ARRIVE = 10, DEAL = 11, SINK = 12, HERO = 13, LEAVE = 14;
const int HOLLOW = 15; // in place of a mood: the outline of a tile that a pocket wants
const int LIT = 256, ICED = 512, DULL = 1024;

// From pace.tres.
uniform float fall_seconds;
uniform float absorb_seconds;
uniform float slide_seconds;
uniform float hero_seconds;

struct Pose {
	vec3 offset;
	float scale;
	float squash;
	float flash;
	float spin;
};

// A swing that dies away.
float spring(float t, float swings) {
	return sin(t * swings * PI) * (1.0 - t) * (1.0 - t);
}

// `size` is the scale at which the tile comes to rest.
Pose pose_of(vec4 data, float size) {
	int motion = int(round(data.w)) & 15;
	float start = data.x;
	vec3 from = vec3(data.y, 0.0, data.z);
	Pose pose = Pose(vec3(0.0), 1.0, 0.0, 0.0, 0.0);

	if (motion == FALL || motion == DOUBLE || motion == DEAL || motion == SINK) {
		float t = progress(start, fall_seconds);
		pose.offset = from * (1.0 - t * t);
		pose.squash = 0.16 * spring(progress(start + fall_seconds, 0.26), 2.0);
		pose.scale = mix(motion == DEAL ? 0.6 : motion == SINK ? 1.0 / size : 1.0, 1.0, t);
	}
	if (motion == DOUBLE) {
		float t = progress(start, 0.55);
		pose.scale = step(start, clock) * (1.0 + 0.18 * spring(t, 1.6));
		pose.squash = 0.26 * spring(t, 4.0);
		pose.offset += TO_CAMERA * 0.5 * (1.0 - t);
		pose.flash = 0.55 * (1.0 - ease_out(progress(start, 0.25)));
	} else if (motion == ABSORB) {
		float t = progress(start, absorb_seconds);
		pose.offset = from * (1.0 - t * t) + TO_CAMERA * 0.4 * t / (1.0 + 4.0 * length(from));
		pose.scale = step(t, 0.995) * (1.0 - 0.15 * t * min(length(from), 1.0));
	} else if (motion == SLIDE || motion == HOP) {
		float t = progress(start, slide_seconds);
		float arc = sin(t * PI) * min(length(from), 1.0);
		pose.offset = from * (1.0 - ease_out(t));
		pose.offset.y = motion == HOP ? arc * (0.55 + 0.05 * from.x + 0.02 * from.z) : 0.0;
		pose.scale = 1.0 - 0.14 * arc;
		pose.squash = 0.12 * spring(progress(start + 0.9 * slide_seconds, 0.26), 2.0);
	} else if (motion == CRUSH) {
		float t = progress(start, 0.07);
		pose.scale = step(t, 0.99);
		pose.squash = 0.4 * t;
		pose.flash = t;
	} else if (motion == WOBBLE) {
		pose.offset.x = 0.11 * spring(progress(start, 0.4), 6.0);
	} else if (motion == NOD) {
		pose.offset.y = 0.3 * abs(spring(progress(start, 0.55), 2.0));
	} else if (motion == HELD) {
		pose.offset = TO_CAMERA * 0.7 + vec3(0.0, 0.12, 0.0);
		pose.scale = 1.05;
	} else if (motion == ARRIVE) {
		float t = progress(start, fall_seconds);
		pose.offset.y = 1.1 * size * (1.0 - t * t);
		pose.scale = ease_out(t);
		pose.squash = 0.22 * spring(progress(start + fall_seconds, 0.3), 2.0);
	} else if (motion == LEAVE) {
		float t = progress(start, 0.5);
		pose.offset = vec3(-0.5 * t, 0.9 * sin(t * PI), 0.0);
		pose.scale = 1.0 - t * t;
		pose.spin = 3.0 * t;
	} else if (motion == HERO) {
		float t = progress(start, hero_seconds);
		float rise = min(t * 3.5, 1.0), back = smoothstep(0.84, 1.0, t);
		float away = ease_out(rise) * (1.0 - back);
		pose.offset = from * (1.0 - away) + TO_CAMERA * 2.7;
		pose.offset.y += 0.2 * away * abs(sin(t * 11.0));
		pose.scale = step(0.001, t) * step(t, 0.995) * mix(1.0 / size, 1.0, ease_pop(rise) * (1.0 - back));
		pose.spin = TAU * ease_out(rise) + 0.1 * away * sin(t * 11.0);
	}
	return pose;
}
