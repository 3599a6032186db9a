// A polished stone on a coloured back, with an engraved face: dim when blocked, gold when chosen.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/mahjong/stone.gdshaderinc"
#include "res://scenes/mahjong/suits.gdshaderinc"
#include "res://scenes/app/shaders/rounded_box.gdshaderinc"
#include "res://scenes/app/shaders/digits.gdshaderinc"

const vec3 RADIUS = vec3(0.12, 0.06, 0.12);
const vec3 GAP = vec3(0.065, 0.012, 0.06);
const vec3 LOW_LIGHT = vec3(0.96, 0.89, 0.74); // on free stones under the top layer; grey would say blocked
const int WILD = 50;
// The room that a face needs: a plain number, a number over its emblem, and one beside it.
const vec2 PLAIN = vec2(0.78, 0.95), TALL = vec2(0.6, 1.08), WIDE = vec2(1.38, 0.74);
const vec3 GOLD_DARK = vec3(0.98, 0.64, 0.08), GOLD_PALE = vec3(1.0, 0.93, 0.5), FIRE = vec3(1.0, 0.42, 0.1);

uniform vec3 stone : source_color;
uniform vec3 vein : source_color;
uniform vec3 backing : source_color;
uniform vec3 blocked : source_color; // multiplies a stone that is not free
uniform vec3 shadow : source_color; // multiplies what lies in full shade
uniform vec3 chosen : source_color;
uniform vec3 hinted : source_color;
uniform vec3 ink_a : source_color;
uniform vec3 ink_b : source_color;
uniform vec3 ink_c : source_color;
uniform vec3 ink_d : source_color;
uniform float speckle = 0.0; // 0 for veins, 1 for grains
uniform float top_layer = 1.0;
uniform float blank = 0.0; // 1 hides the faces, in a pause

varying vec3 spot;
varying vec3 facing;
varying vec2 ground;
varying flat vec4 look;
varying flat vec4 ink; // and the number
varying flat vec4 grain; // its direction, the blush and the flash
varying flat vec4 numeral; // its middle and its size, and the stone's height in layers
varying flat vec4 badge; // the emblem's middle, radius and suit
varying flat int mark;

vec3 ink_of(int suit) {
	return suit == 0 ? ink_a : suit == 1 ? ink_b : suit == 2 ? ink_c : ink_d;
}

void vertex() {
	Pose pose = pose_of(COLOR, INSTANCE_CUSTOM);
	vec3 normal;
	round_box(VERTEX, normal, SIZE - GAP, RADIUS, 4.0);
	spot = VERTEX;
	mat2 roll = mat2(vec2(cos(pose.roll), -sin(pose.roll)), vec2(sin(pose.roll), cos(pose.roll)));
	VERTEX.xy = roll * VERTEX.xy;
	normal.xy = roll * normal.xy;
	VERTEX = VERTEX * pose.scale + pose.offset + vec3(0.0, SIZE.y * 0.5, 0.0);
	vec3 home = MODEL_MATRIX[3].xyz;
	ground = VERTEX.xz + home.xz + vec2(LEAN * home.y, 0.0);
	VERTEX.x -= LEAN * VERTEX.y;
	facing = normal;
	look = pose.look;
	mark = pose.mark;
	float angle = dot(home, vec3(12.9, 37.7, 7.3));
	grain = vec4(cos(angle), sin(angle), pose.blush, pose.flash);

	// The face moves and shrinks into what higher stones leave in sight.
	int suit = pose.face / 10 - 1, number = pose.face % 10;
	vec4 room = pose.room;
	room.y += 0.04 * step(room.w - room.y, 0.6); // clear of the rounded edge
	if (mark > GOLD) {
		room += is_narrow(room) ? vec4(0.0, 0.52, 0.0, 0.0) : vec4(0.06, 0.0, -0.38, 0.0);
	}
	vec2 middle = 0.5 * (room.xy + room.zw), space = room.zw - room.xy;
	vec2 plain = space / PLAIN, tall = space / TALL, wide = space / WIDE;
	float fit = clamp(min(tall.x, tall.y), 0.2, 1.0), lying = min(wide.x, wide.y);
	numeral = vec4(middle - vec2(0.0, 0.165) * fit, 0.8 * fit, (home.y + pose.offset.y) / SIZE.y + 1.0);
	badge = vec4(middle + vec2(0.0, 0.325) * fit, 0.17 * fit, float(suit));
	if (suit < 0) {
		numeral.xyz = vec3(middle, clamp(min(plain.x, plain.y), 0.2, 1.0));
	} else if (pose.face == WILD) {
		badge.xyz = vec3(middle, 0.185 * min(1.0, min(space.x, space.y) / 0.85));
	} else if (lying > fit) {
		numeral.xyz = vec3(middle - vec2(0.23, 0.0) * lying, 0.84 * lying);
		badge.xyz = vec3(middle + vec2(0.27, 0.0) * lying, 0.2 * lying);
	}
	// Plain numbers are coloured in threes: red, blue and green.
	ink = vec4(ink_of(suit >= 0 ? suit : number < 4 ? 0 : number < 7 ? 2 : 1), float(number));
}

vec3 polish() {
	vec2 at = vec2(dot(spot.xz, grain.xy), dot(spot.zx, grain.xy * vec2(1.0, -1.0))) + grain.yx * 3.0;
	float wave = at.x * 3.4 + 0.55 * sin(at.y * 3.1 + sin(at.x * 4.0));
	float ridge = 1.0 - abs(sin(wave));
	float veins = smoothstep(0.6, 1.1, ridge) * (0.3 + 0.3 * sin(at.y * 4.0)) + 0.4 * ridge * ridge;
	float grains = fract(sin(dot(floor(at * 34.0), vec2(12.9, 78.2))) * 437.5);
	return mix(stone, vein, mix(veins, grains * grains, speckle));
}

void fragment() {
	vec3 normal = normalize(facing);
	float on_top = step(0.0, spot.y), pixel = fwidth(spot.x);
	vec2 at = (spot.xz - numeral.xy) / numeral.z;
	int glyph = int(ink.a + 0.5);
	float cut = glyph_ink(glyph, at, at), floor_of_cut = glyph_ink(glyph, at - vec2(0.012, 0.026), at);
	vec3 paint = ink.rgb;
	vec3 color = polish();
	if (badge.w > -0.5) {
		vec2 within = (spot.xz - badge.xy) / badge.z;
		int suit = int(badge.w + 0.5);
		if (suit == 4) { // a wild stone bears all four emblems, on mother-of-pearl
			suit = int(within.x > 0.0) + 2 * int(within.y > 0.0);
			within -= sign(within) * 1.12;
			paint = ink_of(suit);
			cut = 0.0;
			floor_of_cut = 0.0;
			color *= 0.9 + 0.1 * cos(5.0 * (spot.x + spot.z) + vec3(0.0, 2.1, 4.2));
		}
		float inside = smoothstep(0.6, -0.6, emblem(suit, within) * badge.z / pixel);
		cut = max(cut, inside);
		floor_of_cut = max(floor_of_cut, inside);
	}
	cut *= on_top * (1.0 - blank);

	vec2 past = abs(spot.xz) - SIZE.xz * 0.5 + 0.26;
	float edge = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0);
	float slant = spot.z + 0.55 * spot.x;
	vec3 back = backing;
	if (mark == GOLD) {
		color = mix(GOLD_DARK, GOLD_PALE, 0.62 + 0.3 * sin(4.5 * slant + 3.6));
		back = GOLD_DARK * 0.85;
		paint *= min(1.0, 0.26 / dot(paint, vec3(0.3, 0.55, 0.15)));
	} else if (mark == EMBER) {
		color = mix(color, FIRE, smoothstep(-0.02, 0.24, edge));
		back = FIRE * 0.7;
	}
	color *= 1.0 - 0.035 * (slant + 0.6);
	color = mix(color, chosen, 0.4 * look.w + 0.16 * look.y);
	float frame = smoothstep(0.135, 0.155, edge);
	color = mix(mix(color, hinted * 0.7, frame * look.z), chosen * vec3(0.76, 0.6, 0.3), frame * look.w);

	// A top is dim while the stone is blocked, and darker in the shade of higher stones.
	float is_top = smoothstep(0.6, 0.96, normal.y);
	float depth = clamp(top_layer - numeral.w, 0.0, 4.0);
	vec3 dim = mix(mark == GOLD ? vec3(0.95, 0.9, 0.82) : blocked, vec3(1.0), look.x);
	// A dark line runs round a higher stone: at its foot, and behind its top.
	float foot = smoothstep(0.26, 0.5, layers_at(ground) - numeral.w);
	float lead = layers_at(ground + SIZE.y * vec2(LEAN, rise)) - numeral.w;
	float far_lead = layers_at(ground + 2.0 * SIZE.y * vec2(LEAN, rise)) - numeral.w - 1.0;
	float line = max(max(foot, smoothstep(0.34, 0.48, lead)), smoothstep(-0.05, 0.25, far_lead));
	color *= 1.0 - 0.68 * is_top * line;
	vec3 top = mix(color * dim, paint * mix(0.6, mix(0.9, 1.0, look.x), floor_of_cut), cut);
	top *= mix(vec3(1.0), shadow, mix(0.14, 0.05, look.x) * depth);
	top *= mix(vec3(1.0), LOW_LIGHT, 0.5 * min(depth, 2.0) * look.x);
	top *= mix(vec3(1.0), shadow, mix(1.0, 0.92, look.x) * shade_at(ground, numeral.w));

	// The sides stay bright, in two bands, so that the stones of a stack can be counted.
	vec3 side = mix(back, color * mix(dim, vec3(1.0), 0.7), smoothstep(-0.015, 0.015, spot.y - 0.055));
	side *= mix(vec3(0.92, 0.86, 0.8), mix(shadow, vec3(1.0), 0.45), smoothstep(0.3, 0.8, normal.x));
	side *= mix(0.3, 1.0, smoothstep(-0.19, -0.14, spot.y)) * (1.0 - 0.04 * depth);
	// A joint with a neighbour is dark, and so is the outline at the back and the left.
	vec2 outward = normalize(normal.xz + 0.0001);
	float joint = smoothstep(-0.6, -0.2, layers_at(ground + 0.3 * outward) - numeral.w);
	side *= mix(vec3(1.0), 0.4 * shadow, max(joint, smoothstep(0.2, -0.4, outward.x + outward.y)));
	color = mix(side, top, is_top);

	float gleam = smoothstep(0.9, 0.99, dot(normal, normalize(vec3(-0.3 - 0.3 * evening, 0.86, -0.4))));
	color += gleam * mix(0.1, 0.25, look.x) + 0.22 * swept(ground) * trim;
	color = mix(color, vec3(0.95, 0.25, 0.2), 0.45 * grain.z);
	color = mix(gloomy(color), mix(trim, vec3(1.0), 0.7), grain.w);
	ALBEDO = mix(color, mist * 0.6, veil_at(SCREEN_UV));
}
