// Polished white marble with an engraved number: grey when blocked, gold when selected.
shader_type spatial;
render_mode specular_disabled;

#include "res://scenes/mahjong/stone.gdshaderinc"
#include "res://scenes/app/shaders/rounded_box.gdshaderinc"
#include "res://scenes/app/shaders/digits.gdshaderinc"

const vec3 RADIUS = vec3(0.15, 0.085, 0.15);
const vec3 GAP = vec3(0.035, 0.0, 0.035);
const vec3 WINDOW = vec3(-0.5, 0.66, -0.56);
const vec3 RED = vec3(0.82, 0.09, 0.14), BLUE = vec3(0.07, 0.3, 0.78), GREEN = vec3(0.0, 0.5, 0.24);
// Each layer has a backing of its own, as real tiles have one, so that a step shows at a glance.
const vec3 BACKINGS[4] = {vec3(0.72, 0.56, 0.42), vec3(0.88, 0.42, 0.08), vec3(0.22, 0.38, 0.85), vec3(0.66, 0.2, 0.62)};
const float RISE = 0.344; // a height of 1 shows this much further up the table
const vec2 ROOM_FOR_NUMBER = vec2(0.8, 1.0);

// The part of the window that the board may fill. Past it stones darken, so that buttons stay legible.
uniform vec4 area = vec4(0.0, 0.0, 1.0, 1.0);

varying vec3 spot;
varying vec3 facing;
varying flat vec4 look;
varying flat vec4 ink; // and the face
varying flat vec3 grain; // and the blush
varying flat vec3 engraving; // its middle and its size
varying flat vec4 backing; // and how far up the stone it comes

void vertex() {
	Pose pose = pose_of(COLOR, INSTANCE_CUSTOM);
	vec3 normal;
	round_box(VERTEX, normal, SIZE - GAP, RADIUS, 4.0);
	spot = VERTEX;
	mat2 roll = mat2(vec2(cos(pose.roll), -sin(pose.roll)), vec2(sin(pose.roll), cos(pose.roll)));
	VERTEX.xy = roll * VERTEX.xy;
	normal.xy = roll * normal.xy;
	VERTEX = VERTEX * pose.scale + pose.offset + vec3(0.0, SIZE.y * 0.5, 0.0);
	VERTEX.x -= LEAN * VERTEX.y;
	NORMAL = normal;
	facing = normal;
	look = pose.look;
	ink = vec4(pose.face < 3.5 ? RED : pose.face < 6.5 ? BLUE : GREEN, pose.face);
	float angle = dot(MODEL_MATRIX[3].xyz, vec3(12.9, 37.7, 7.3));
	grain = vec3(cos(angle), sin(angle), pose.blush);
	// The number moves and shrinks into what taller neighbours leave in sight.
	vec2 hidden = pose.overhang * SIZE.y * vec2(LEAN, RISE);
	vec2 fit = (SIZE.xz - hidden) / ROOM_FOR_NUMBER;
	engraving = vec3(vec2(0.0, -0.03) - 0.5 * hidden, min(1.0, min(fit.x, fit.y)));
	int layer = int(MODEL_MATRIX[3].y / SIZE.y + 0.5);
	backing = layer == 0 ? vec4(BACKINGS[0], 0.06) : vec4(BACKINGS[1 + (layer - 1) % 3], 0.168);
}

vec3 marble() {
	vec2 at = vec2(dot(spot.xz, grain.xy), dot(spot.zx, grain.xy * vec2(1.0, -1.0))) + grain.yx * 3.0;
	float wave = at.x * 3.4 + 0.55 * sin(at.y * 3.1 + sin(at.x * 4.0)) + 0.07 * sin(at.y * 15.0 + at.x * 9.0);
	float ridge = 1.0 - abs(sin(wave));
	float vein = smoothstep(0.74, 1.05, ridge) * (0.4 + 0.4 * sin(at.y * 4.0)) + 0.5 * ridge * ridge;
	return mix(vec3(0.98, 0.97, 0.955), vec3(0.76, 0.75, 0.78), 0.42 * vein);
}

void fragment() {
	vec3 normal = normalize(facing);
	vec2 at = (spot.xz - engraving.xy) / engraving.z;
	int glyph = int(ink.a + 0.5);
	float on_top = step(0.0, spot.y);
	float number = glyph_ink(glyph, at, at) * on_top;
	float floor_of_cut = glyph_ink(glyph, at - vec2(0.014, 0.024), at) * on_top;

	vec3 color = marble() * (1.0 - 0.035 * (spot.z + 0.64));
	color *= mix(vec3(1.0), vec3(1.0, 0.95, 0.76), look.y);
	color *= mix(vec3(1.0), vec3(1.0, 0.87, 0.42), look.w);
	vec2 past = abs(spot.xz) - SIZE.xz * 0.5 + 0.26;
	float edge = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0);
	float frame = smoothstep(0.125, 0.145, edge);
	color = mix(color, vec3(0.0, 0.62, 0.68), frame * look.z);
	color = mix(color, vec3(0.76, 0.5, 0.04), frame * look.w);
	color += 0.1 * floor_of_cut;
	color = mix(color, ink.rgb * mix(0.55, 1.0, floor_of_cut), number);
	color *= mix(vec3(1.0, 0.86, 0.66), vec3(1.0), smoothstep(0.1, 0.9, normal.y));
	vec3 side = backing.rgb * mix(0.8, 1.2, smoothstep(-0.2, 0.1, spot.y));
	color = mix(side, color, smoothstep(-0.016, 0.016, spot.y - backing.a));

	vec3 dimmed = color * vec3(0.67, 0.66, 0.69) + number * 0.06;
	color = mix(color, dimmed, (1.0 - look.x) * mix(0.45, 1.0, smoothstep(0.1, 0.7, normal.y)));
	float sheen = smoothstep(-0.22, -0.3, spot.z + 0.55 * spot.x) * smoothstep(-0.9, -0.2, spot.z + 0.55 * spot.x);
	color = mix(color, vec3(1.0), 0.11 * sheen * on_top);
	color = mix(color, vec3(0.95, 0.25, 0.2), 0.45 * grain.z);
	vec2 beyond = max(area.xy - SCREEN_UV, SCREEN_UV - area.zw);
	float veil = smoothstep(-0.002, 0.022, max(beyond.x, beyond.y));
	ALBEDO = mix(color, vec3(0.2, 0.035, 0.085) + color * 0.07, veil);
	float gleam = smoothstep(0.84, 0.98, dot(normal, WINDOW));
	EMISSION = (gleam * mix(0.3, 0.6, look.x) + color * 0.35 * look.w) * (1.0 - veil);
}

// A free stone takes only part of a cast shadow, or in a pit it would look blocked.
void light() {
	float lit = mix(ATTENUATION, 1.0, 0.55 * look.x);
	DIFFUSE_LIGHT += max(dot(NORMAL, LIGHT), 0.0) * lit * LIGHT_COLOR / PI;
}
