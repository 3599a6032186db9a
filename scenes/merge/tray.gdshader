// The tray: a slab with a well for the tiles, lanes for a puzzle's queues, pits for its pockets,
// a window for the values that drop, and Climb's dial. Rectangles are flat, as in layout.py.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/rounded_box.gdshaderinc"
#include "res://scenes/merge/board.gdshaderinc"
#include "res://scenes/merge/number.gdshaderinc"

const float THICKNESS = 0.42;

uniform vec4 slab;
uniform vec4 well;
uniform vec4 window; // empty in a puzzle
uniform vec2 reaches[5]; // for each column, the top of its lane and the bottom of its pit
uniform vec2 dial_at;
uniform vec3 dial; // the merges in this stage, those left, and 1 if that is few; 0 without a dial
uniform vec4 dial_number;
uniform vec3 frame_color : source_color;
uniform vec3 well_color : source_color;
uniform vec3 accent : source_color;
uniform vec3 warning : source_color;
uniform float grain = 0.0;
uniform float studs = 1.0;
uniform float flare = 0.0; // lights the well's edge

varying vec2 place;
varying vec3 facing;

void vertex() {
	vec2 size = slab.zw - slab.xy, middle = (slab.xy + slab.zw) * 0.5;
	vec3 normal;
	round_box(VERTEX, normal, vec3(size.x, THICKNESS, size.y * STRETCH), vec3(0.26, 0.09, 0.26 * STRETCH), 12.0);
	VERTEX += vec3(middle.x, -0.5 * THICKNESS, middle.y * STRETCH);
	place = vec2(VERTEX.x, (VERTEX.z - VERTEX.y) / STRETCH);
	facing = normal;
}

float outside_hollows(vec2 at, vec2 reach, float across) {
	float shaft = outside_rect(vec2(across, at.y), vec4(-0.39, reach.x, 0.39, reach.y), 0.15);
	float hollows = min(outside_rect(at, well, 0.2), shaft);
	return window.z > window.x ? min(hollows, outside_rect(at, window, 0.18)) : hollows;
}

vec3 with_dial(vec3 color, vec2 at, float pixel) {
	float far = length(at), turn = fract(atan(at.x, -at.y) / TAU) * dial.x;
	float gap = (0.5 - abs(fract(turn) - 0.5)) * TAU * far / dial.x;
	float pip = within(abs(far - 0.305) - 0.045, pixel) * within(0.009 - gap, pixel);
	vec3 lit = mix(accent, warning, dial.z);
	color = mix(color, frame_color * (0.9 - 1.3 * at.y), within(far - 0.43, pixel));
	color = mix(color, well_color * 0.6, within(far - 0.39, pixel));
	color = mix(color, warning, dial.z * within(far - 0.225, pixel));
	color = mix(color, turn < dial.y ? lit : mix(well_color, frame_color, 0.5), pip);
	return mix(color, vec3(1.0), number_ink(unpack_number(dial_number), at / 0.35));
}

void fragment() {
	vec3 normal = normalize(facing);
	float pixel = fwidth(place.x);
	float column = round(place.x), across = place.x - column;
	vec2 reach = column < 0.0 || column > well.z ? vec2(0.0, 0.3) : reaches[int(column)];
	across = column < 0.0 || column > well.z ? 1.0 : across;

	float down = (place.y - slab.y) / (slab.w - slab.y);
	vec3 frame = frame_color * (1.12 - 0.3 * down) * (1.0 - grain * 0.22 * wood_grain(place * 0.6));
	frame *= mix(0.52 - 0.9 * max(place.y - slab.w - 0.1, 0.0), 1.0, smoothstep(0.2, 0.9, normal.y));
	frame += 0.3 * smoothstep(0.88, 1.0, dot(normal, vec3(-0.42, 0.72, -0.55)));
	frame += 0.14 * smoothstep(0.94, 1.0, dot(normal, vec3(0.0, 0.8, 0.6)));

	float away = outside_hollows(place, reach, across);
	float below_wall = outside_hollows(place - vec2(0.0, 0.1), reach, across);
	vec2 in_cell = vec2(across, (fract(place.y / ROW + 0.58) - 0.58) * ROW + 0.08);
	float socket = within(outside(in_cell, vec2(0.4, 0.4), 0.16), pixel) * step(well.y + 0.2, place.y) * step(place.y, well.w);
	vec3 ground = mix(well_color, frame_color, 0.3 * socket) * (0.62 + 0.38 * within(below_wall + 0.08, 0.12));
	ground = mix(frame_color * 0.42, ground, within(below_wall, pixel));

	// An arrow leads into each pit.
	float arrow = abs(place.y - well.w - 0.1 + abs(across) * 0.6) - 0.022;
	ground = mix(ground, accent, step(well.w + 0.3, reach.y) * within(max(arrow, abs(across) - 0.13), pixel));

	vec3 color = frame + 0.16 * within(abs(away - 0.012) - 0.01, pixel);
	color = mix(color, ground, within(away, pixel));

	// Studs fill whatever is left of the deck.
	vec2 stud = (floor(place * 4.0 + vec2(0.0, 0.35)) + vec2(0.5, 0.15)) / 4.0;
	float room = min(outside_hollows(stud, reach, stud.x - column), -outside_rect(stud, slab, 0.26));
	room = min(room, dial.x > 0.0 ? length(stud - dial_at) - 0.43 : 1.0);
	float is_stud = studs * step(0.1, room) * within(length(place - stud) - 0.04, pixel);
	color *= 1.0 + is_stud * (0.06 - 8.0 * (place.y - stud.y));
	vec3 lit = mix(accent, warning, dial.z);
	color = mix(color, lit, max(flare, 0.55 * dial.z) * within(abs(outside_rect(place, well, 0.2) - 0.02) - 0.02, 0.03));
	if (dial.x > 0.0 && place.y < well.y) {
		color = with_dial(color, place - dial_at, pixel);
	}
	ALBEDO = color;
}
