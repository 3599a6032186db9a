// A matte rounded cube that pops up. Its mark tells the owner without colour: a ring or a diamond.
// INSTANCE_CUSTOM.y is the owner: 1 or 2.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/rounded_box.gdshaderinc"
#include "res://scenes/dots/shaders/light.gdshaderinc"

uniform float row_depth = 1.2;
uniform float box_rounding = 0.13;
uniform float glow = 0.0; // lit from inside, like a lantern
uniform vec3 mark_color : source_color = vec3(1.0);
uniform vec4 run = vec4(0.0); // where a ripple starts, its height, and whose boxes ride it
uniform float ripple = 1.0;
uniform float winner = 0.0;
uniform float ending = 0.0; // the winner's boxes leap and turn over, and the loser's sink
uniform float gilded = 0.0; // for a new best, they land with gold rims

const float HEIGHT = 0.34;

varying vec3 local;
varying vec2 place;
varying float upward;
varying flat vec3 state; // the owner, how far it has sunk, and how gold it is
varying flat float flash;

void vertex() {
	float owner = INSTANCE_CUSTOM.y, popped = progress(INSTANCE_CUSTOM.x, 0.42);
	vec2 middle = MODEL_MATRIX[3].xz;
	vec3 normal;
	vec3 size = vec3(0.76, HEIGHT, row_depth - 0.3);
	round_box(VERTEX, normal, size, vec3(box_rounding, min(box_rounding, 0.1), box_rounding), 6.0);
	local = VERTEX;
	upward = abs(normal.y);

	float turn = clamp(ending * 2.2 - along_board(middle) * 1.2, 0.0, 1.0);
	float has_won = 1.0 - min(abs(owner - winner), 1.0), is_draw = step(winner, 0.5);
	float sunk = (1.0 - has_won) * (1.0 - is_draw) * ease_out(turn);
	float angle = has_won * smoothstep(0.1, 0.9, turn) * PI;
	mat2 roll = mat2(vec2(cos(angle), sin(angle)), vec2(-sin(angle), cos(angle)));
	VERTEX.yz = roll * VERTEX.yz;
	normal.yz = roll * normal.yz;
	local.y *= sign(cos(angle));
	NORMAL = normal;

	float wave = clamp(ripple * 3.0 - distance(middle, run.xy) * 0.16, 0.0, 1.0);
	float hop = run.z * (1.0 - min(abs(owner - run.w), 1.0)) * sin(wave * PI);
	VERTEX.y += HEIGHT * 0.45;
	VERTEX *= ease_pop(popped) * vec3(1.0, 1.0 - 0.6 * sunk, 1.0);
	VERTEX.y += hop + 0.3 * sin(popped * PI) + (has_won + 0.3 * is_draw) * 0.36 * sin(turn * PI);
	place = middle + VERTEX.xz;
	state = vec3(owner, sunk, gilded * has_won * step(0.5, turn));
	flash = 1.0 - popped;
}

float mark_at(vec2 point) {
	point.y /= row_depth;
	float ring = abs(length(point) - 0.115) - 0.03;
	vec2 turned = abs(vec2(point.x + point.y, point.x - point.y)) * 0.707;
	float outside = state.x > 1.5 ? length(max(turned - 0.08, 0.0)) - 0.03 : ring;
	return clamp(0.5 - outside / max(fwidth(outside), 0.0001), 0.0, 1.0) * step(0.9, upward);
}

void fragment() {
	vec3 color = mix(COLOR.rgb, light_color, 0.16 * smoothstep(0.4, -0.6, local.x + local.z));
	color = mix(color, gold_color, state.z * smoothstep(0.3, 0.45, upward) * smoothstep(0.99, 0.96, upward));
	color = mix(color, vec3(dot(color, vec3(0.4))), 0.5 * state.y);
	color = lit(color, NORMAL, gloss) * mix(0.72, 1.0, smoothstep(-0.17, 0.1, local.y));
	color = mix(color, light_color, glow * (1.0 - state.y) * smoothstep(0.5, 0.0, length(local.xz)));
	color = mix(color, color * color * 0.8, 0.5 * mark_at(local.xz - vec2(0.008, 0.028)));
	color = mix(color, mark_color, mark_at(local.xz));
	ALBEDO = mix(color, light_color, max(0.4 * gleam_at(place), flash * flash * 0.7));
}
