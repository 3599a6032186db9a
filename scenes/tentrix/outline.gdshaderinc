// Squares with round corners and glowing edges, measured in cells.

// Grows a unit PlaneMesh by `margin` on each side, and gives the vertex's place from the middle.
vec2 grown(inout vec3 vertex, float width, float margin) {
	vertex.xz *= 1.0 + 2.0 * margin / width;
	return vertex.xz * width;
}

// How far outside the square a place is.
float outside(vec2 place, float half_width, float radius) {
	vec2 past = abs(place) - half_width + radius;
	return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

float line(float away, float half_width, float pixel) {
	return clamp((half_width - abs(away)) / pixel + 0.5, 0.0, 1.0);
}

float glow(float away, float reach) {
	float near = max(0.0, 1.0 - abs(away) / reach);
	return near * near * near;
}
