// The 45-degree view shortens depth, so all is laid out deeper to look square.

const float STRETCH = 1.41421;
const float ROW = 1.06; // as the camera sees it; the same as in tiles.py

// How far a point is outside a rounded rectangle.
float outside(vec2 point, vec2 half_size, float radius) {
	vec2 past = abs(point) - half_size + radius;
	return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}
