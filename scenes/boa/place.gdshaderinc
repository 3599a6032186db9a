// The places that a skin can put the maze in, and the noise that their materials are made of.

const int VOID = 0;
const int GARDEN = 1;
const int TEMPLE = 2;
const int PLAIN = 3;

uniform int place = 0;

float hash(vec2 at) {
	vec3 p = fract(at.xyx * vec3(0.1031, 0.1137, 0.0973));
	p += dot(p, p.yzx + 19.19);
	return fract((p.x + p.y) * p.z);
}

// One round spot at a random place in each square: the way from its middle, and a random number.
vec3 spots(vec2 at, float scatter) {
	vec2 square = floor(at);
	float chance = hash(square);
	vec2 middle = 0.5 + (fract(chance * vec2(37.0, 91.0)) - 0.5) * scatter;
	return vec3(at - square - middle, chance);
}
