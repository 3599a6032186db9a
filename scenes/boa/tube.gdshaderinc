// The shape of the snake's body: a sphere for each segment, melted into one tube.
// Each instance is a cylinder that is bent into one segment's length of it.

uniform float girth = 0.43;
uniform float bulge = -2.0; // how far behind the head the last meal is
uniform float dance = 0.0; // runs from 0 to 1 after a win

const float TAIL = 0.45; // how far the tip reaches past the middle of its cell

float radius_at(float behind) {
	float from_tip = span.y - span.x + TAIL - behind;
	float end = clamp(from_tip / 0.4, 0.0, 1.0);
	float taper = sqrt(end * (2.0 - end)) * mix(0.6, 1.0, smoothstep(0.0, 2.6, from_tip));
	float bead = 0.76 + 0.24 * sqrt(0.51 + 0.49 * cos(behind * TAU));
	return girth * taper * bead * (1.0 + 0.3 * smoothstep(1.3, 0.0, abs(behind - bulge)));
}

float behind_head(int segment, vec3 vertex) {
	return min(float(segment) + 0.5 - vertex.y, span.y - span.x + TAIL);
}

float hop(float behind) {
	return 0.3 * max(0.0, sin(dance * 4.0 * PI - behind * 0.9)) * sin(dance * PI);
}
