// Boxes with round corners and glowing edges, measured in cells.

// How far outside the box a place is.
float outside_box(vec2 place, vec2 half_size, float radius) {
	vec2 past = abs(place) - half_size + radius;
	return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

float outside(vec2 place, float half_width, float radius) {
	return outside_box(place, vec2(half_width), radius);
}

float line(float away, float half_width, float pixel) {
	return clamp((half_width - abs(away)) / pixel + 0.5, 0.0, 1.0);
}

float halo(float away, float reach) {
	float near = max(0.0, 1.0 - abs(away) / reach);
	return near * near * near;
}
