// Polished white marble with an engraved number: grey when blocked, gold when selected.
shader_type spatial;

#include "res://scenes/mahjong/stone.gdshaderinc"
#include "res://scenes/app/shaders/rounded_box.gdshaderinc"
#include "res://scenes/app/shaders/digits.gdshaderinc"

const vec3 RADIUS = vec3(0.15, 0.1, 0.15);
const vec3 GAP = vec3(0.025, 0.0, 0.025);
const vec3 WINDOW = vec3(-0.5, 0.66, -0.56);
const vec3 RED = vec3(0.82, 0.09, 0.14), BLUE = vec3(0.07, 0.3, 0.78), GREEN = vec3(0.0, 0.5, 0.24);
const float EM = 1.04;

varying vec3 spot;
varying vec3 facing;
varying flat vec4 look;
varying flat vec4 ink; // and the face
varying flat vec3 grain; // and the blush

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
}

vec3 marble() {
	vec2 at = vec2(dot(spot.xz, grain.xy), dot(spot.zx, grain.xy * vec2(1.0, -1.0))) + grain.yx * 3.0;
	float wave = at.x * 3.4 + 0.8 * sin(at.y * 3.7 + sin(at.x * 5.0)) + 0.16 * sin(at.y * 13.0 + at.x * 9.0);
	float ridge = 1.0 - abs(sin(wave));
	float vein = smoothstep(0.86, 1.0, ridge) * (0.55 + 0.45 * sin(at.y * 4.0)) + 0.35 * ridge * ridge;
	return mix(vec3(1.0, 0.99, 0.97), vec3(0.76, 0.75, 0.78), 0.45 * vein);
}

void fragment() {
	vec3 normal = normalize(facing);
	vec2 at = (spot.xz + vec2(0.0, 0.03)) / EM;
	int glyph = int(ink.a + 0.5);
	float on_top = step(0.0, spot.y);
	float number = glyph_ink(glyph, at, at) * on_top;
	float floor_of_cut = glyph_ink(glyph, at - vec2(0.014, 0.024), at) * on_top;

	vec3 color = marble() * (1.0 - 0.035 * (spot.z + 0.64));
	color *= mix(vec3(1.0), vec3(1.0, 0.95, 0.76), look.y);
	color *= mix(vec3(1.0), vec3(1.0, 0.84, 0.36), look.w);
	vec2 past = abs(spot.xz) - SIZE.xz * 0.5 + 0.2;
	float edge = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0);
	float frame = smoothstep(0.075, 0.095, edge);
	color = mix(color, vec3(0.0, 0.78, 0.8), frame * look.z);
	color = mix(color, vec3(0.9, 0.52, 0.02), frame * look.w);
	color += 0.1 * floor_of_cut;
	color = mix(color, ink.rgb * mix(0.55, 1.0, floor_of_cut), number);
	color *= mix(vec3(0.74, 0.62, 0.52), vec3(1.0), smoothstep(-0.1, 0.95, normal.y));
	color *= mix(0.62, 1.0, smoothstep(-0.18, -0.06, spot.y));

	vec3 dimmed = mix(color, vec3(dot(color, vec3(0.33))), 0.25) * vec3(0.67, 0.65, 0.67);
	color = mix(dimmed, color, look.x);
	ALBEDO = mix(color, vec3(0.95, 0.25, 0.2), 0.45 * grain.z);
	ROUGHNESS = 0.3;
	float gleam = smoothstep(0.84, 0.98, dot(normal, WINDOW));
	EMISSION = vec3(gleam * mix(0.3, 0.6, look.x)) + color * 0.35 * look.w;
}
