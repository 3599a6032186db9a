// Deep blue, lit from behind the board, and ruled like a circuit plan.
shader_type spatial;
render_mode unshaded;

uniform vec3 deep : source_color = vec3(0.014, 0.03, 0.13);
uniform vec3 lit : source_color = vec3(0.04, 0.12, 0.4);
uniform vec3 ink : source_color = vec3(0.12, 0.5, 1.0);

varying vec2 place;

void vertex() {
	place = VERTEX.xz;
}

void fragment() {
	float pixel = fwidth(place.x);
	float near = 1.0 / (1.0 + dot(place, place) * 0.011);
	vec2 to_line = abs(fract(place + 0.5) - 0.5);
	vec2 to_node = abs(fract(place * 0.5) - 0.5) * 2.0;
	float ruled = clamp(1.0 - min(to_line.x, to_line.y) / pixel, 0.0, 1.0);
	float node = step(max(to_node.x, to_node.y), 0.13);
	vec2 cell = floor(place);
	float tile = step(0.88, fract(dot(cell, vec2(0.7549, 0.5698)) + cell.x * cell.y * 0.137));
	float dither = fract(dot(FRAGCOORD.xy, vec2(0.7548777, 0.5698403))) - 0.5;
	vec3 drawing = ink * (ruled * (0.17 + 0.5 * node) + tile * 0.07) * (0.15 + near);
	ALBEDO = mix(deep, lit, near) + drawing + dither / 255.0;
}
