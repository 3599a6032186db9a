// How every piece is lit. Only the floor takes the Sun's shadows, which saves a pass for the rest.
// Normals are in view space, and colours stay in sRGB.

uniform vec3 shade_color : source_color = vec3(0.62, 0.6, 0.72);
uniform vec3 light_color : source_color = vec3(1.0, 0.97, 0.88);
uniform vec3 gold_color : source_color = vec3(1.0, 0.84, 0.25);
uniform float gloss = 0.15;
uniform vec2 board = vec2(5.0, 6.0); // from the first dot to the last
uniform float gleam = 0.0; // a band of light crosses the board as this goes from 0 to 1

const vec3 TO_LIGHT = vec3(-0.42, 0.66, 0.62);

vec3 lit(vec3 color, vec3 normal, float shine) {
	normal = normalize(normal);
	float facing = dot(normal, TO_LIGHT);
	color = mix(color * shade_color * mix(color, vec3(1.0), 0.6), color, smoothstep(-0.35, 0.9, facing));
	color = mix(color, light_color, 0.2 * smoothstep(0.9, 1.0, facing));
	float spot = smoothstep(0.95, 0.992, dot(normal, normalize(TO_LIGHT + vec3(0.0, 0.0, 0.7))));
	return mix(color, light_color, spot * shine);
}

// From 0 at the board's far left corner to 1 at its near right.
float along_board(vec2 place) {
	return (place.x + place.y) / (board.x + board.y);
}

float gleam_at(vec2 place) {
	return smoothstep(0.16, 0.0, abs(along_board(place) - gleam * 1.8 + 0.4));
}

// How far a place is outside the tray's inner edge.
float outside_tray(vec2 place) {
	vec2 past = abs(place - board * 0.5) - board * 0.5;
	return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - 0.26;
}
