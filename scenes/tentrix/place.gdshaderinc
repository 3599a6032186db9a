// The ground under the board. A place defines `ground`, and then includes this.

varying vec2 place; // from the board's middle, where a whole board is ten wide
varying vec2 spot; // on the table

void vertex() {
	place = VERTEX.xz;
	spot = on_table((MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz);
}

void fragment() {
	float near = 1.0 / (1.0 + dot(place, place) * 0.012);
	float dither = fract(dot(FRAGCOORD.xy, vec2(0.7548777, 0.5698403))) - 0.5;
	ALBEDO = ground(place, near, wave_at(spot), fwidth(place.x)) * (1.0 - 0.4 * dusk) + dither / 255.0;
}
