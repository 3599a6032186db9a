// The token on the corner of a special stone: a key, a padlock, or a flame with an ember's count.
shader_type spatial;
render_mode unshaded, depth_test_disabled;

#include "res://scenes/mahjong/stone.gdshaderinc"
#include "res://scenes/app/shaders/digits.gdshaderinc"

const vec3 BRASS = vec3(1.0, 0.8, 0.25), IRON = vec3(0.14, 0.16, 0.26), STEEL = vec3(0.8, 0.86, 0.96);

varying vec2 spot;
varying flat ivec2 token; // its kind, and an ember's count

float box(vec2 at, vec2 middle, vec2 reach) {
	return length(max(abs(at - middle) - reach + 0.06, 0.0)) - 0.06;
}

float key(vec2 at) {
	at = mat2(vec2(0.707, 0.707), vec2(-0.707, 0.707)) * at;
	float bow = abs(distance(at, vec2(0.0, -0.38)) - 0.24) - 0.11;
	float teeth = min(box(at, vec2(0.15, 0.6), vec2(0.2, 0.08)), box(at, vec2(0.12, 0.32), vec2(0.16, 0.08)));
	return min(min(bow, teeth), box(at, vec2(0.0, 0.27), vec2(0.1, 0.42)));
}

float padlock(vec2 at) {
	float shackle = abs(length(vec2(at.x, min(at.y + 0.28, 0.0))) - 0.27) - 0.085;
	float hole = min(distance(at, vec2(0.0, 0.16)) - 0.12, box(at, vec2(0.0, 0.3), vec2(0.06, 0.13)));
	return min(max(shackle, at.y), max(box(at, vec2(0.0, 0.23), vec2(0.48, 0.35)), -hole));
}

float flame(vec2 at) {
	at.x += 0.16 * sin(3.2 * at.y) * smoothstep(0.0, -1.2, at.y);
	float tip = max(0.84 * abs(at.x) - 0.54 * at.y - 0.8, at.y + 0.26);
	return min(tip, distance(at, vec2(0.0, 0.16)) - 0.88);
}

void vertex() {
	Pose pose = pose_of(COLOR, INSTANCE_CUSTOM);
	token = ivec2(pose.mark, pose.count);
	spot = VERTEX.xz * 3.4;
	float size = 0.215 * pose.scale * (1.0 + 0.5 * pose.blush);
	// It keeps to the part of its own stone that is in sight.
	vec2 middle = 0.5 * (pose.room.xy + pose.room.zw);
	float across = is_narrow(pose.room) ? middle.x : pose.room.z - 0.235;
	vec3 corner = vec3(across, SIZE.y, min(pose.room.y + (pose.mark == EMBER ? 0.4 : 0.29), middle.y));
	VERTEX = vec3(spot.x, 0.0, spot.y * length(vec2(1.0, rise))) * size + corner + pose.offset;
	VERTEX.x -= LEAN * VERTEX.y;
}

void fragment() {
	float pixel = 0.7 * fwidth(spot.x);
	bool is_ember = token.x == EMBER;
	float outline = is_ember ? flame(spot) : length(spot) - 0.95;
	float shadow = is_ember ? flame(spot - 0.16) : length(spot - 0.16) - 0.95;
	vec2 at = (spot - vec2(0.0, 0.16)) / 1.6;
	float count = glyph_ink(token.y, at, at);
	vec3 color;
	if (is_ember) {
		vec3 heat = token.y > 1 ? vec3(0.86, 0.16, 0.05) : vec3(0.5, 0.0, 0.04);
		color = token.y == 0 ? IRON : mix(vec3(1.0, 0.62, 0.1), heat, smoothstep(-1.2, 0.0, spot.y));
		color = mix(color, vec3(1.0), count);
	} else {
		float shape = smoothstep(pixel, -pixel, token.x == KEY ? key(spot) : padlock(spot));
		color = token.x == KEY ? mix(BRASS, IRON, shape) : mix(IRON, STEEL, shape);
	}
	color = mix(color, token.x == KEY ? IRON : BRASS, smoothstep(-pixel, pixel, outline + 0.1));
	float body = smoothstep(pixel, -pixel, outline);
	ALBEDO = color * body;
	ALPHA = max(body, 0.4 * smoothstep(0.2, -0.2, shadow)) * (1.0 - veil_at(SCREEN_UV));
}
