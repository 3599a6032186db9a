// The light on the table, which lighting.py sets, and the camera's slant.

// The camera leans by 25 degrees, and the World node is stretched so that cells still show square.
const float STRETCH = 1.1034;
const float LEAN = 0.4226; // how far up the screen a thing one cell high shows, in cells

uniform vec4 neon : source_color = vec4(0.1, 0.7, 1.0, 1.0);
uniform float heat = 0.0; // rises to 1 with the streak
uniform float wave = 1.0; // a ring of light that spreads from 0 to 1
uniform vec2 wave_from;
uniform vec4 wave_color : source_color = vec4(0.0); // the alpha is its strength
uniform vec2 lamp; // where the carried piece is
uniform vec4 lamp_color : source_color = vec4(0.0);
uniform float dusk = 0.0; // turns the jewels to stone, row after row
uniform float gilding = 0.0; // turns them to gold
uniform vec4 gold : source_color = vec4(1.0);
uniform float rows = 10.0;

// A world position in cells from the board's corner.
vec2 on_table(vec3 world) {
	return vec2(world.x, world.z / STRETCH);
}

float wave_at(vec2 place) {
	float off = distance(place, wave_from) * 10.0 / rows - wave * 16.0 + 1.0;
	float near = max(0.0, 1.0 - abs(off) * 0.45);
	return near * near * (1.0 - wave) * wave_color.a;
}

float lamp_at(vec2 place) {
	vec2 way = place - lamp;
	return lamp_color.a / (1.0 + dot(way, way) * 0.22);
}

// From 0 to 1 as a change that goes down the board passes this place.
float reached(float change, vec2 place) {
	return clamp(change * 4.0 - 3.0 * clamp(place.y / rows, 0.0, 1.0), 0.0, 1.0);
}

float chance(vec2 seed) {
	vec3 p = fract(seed.xyx * 0.1031);
	p += dot(p, p.yzx + 33.33);
	return fract((p.x + p.y) * p.z);
}

// Wood's figure, from 0 to 1, running along X.
float wood(vec2 place) {
	float rings = place.y * 9.0 + sin(place.x * 0.9 + place.y * 2.3) * 1.3 + sin(place.x * 2.1) * 0.3;
	return 0.5 + 0.3 * sin(rings * 2.0) + 0.2 * sin(rings * 5.3 + place.x);
}
