// What all of Merge's shaders share. "Flat" measures are as the camera sees them, with Y down.

const float STRETCH = 1.41421; // the 45-degree view shortens depth and height by this much
const float ROW = 1.16; // flat; the same as in layout.py
const vec3 TO_CAMERA = vec3(0.0, 0.7071, 0.7071);

// How far a point is outside a rounded rectangle.
float outside(vec2 point, vec2 half_size, float radius) {
	vec2 past = abs(point) - half_size + radius;
	return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
}

// The same, for a rectangle given as its left, top, right and bottom.
float outside_rect(vec2 point, vec4 rect, float radius) {
	return outside(point - (rect.xy + rect.zw) * 0.5, (rect.zw - rect.xy) * 0.5, radius);
}

// 1 inside a shape and 0 outside, with an edge as soft as `blur`.
float within(float away, float blur) {
	return 1.0 - smoothstep(-blur, blur, away);
}

float hash(vec2 cell) {
	vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.103, 0.0973));
	mixed += dot(mixed, mixed.yzx + 33.33);
	return fract((mixed.x + mixed.y) * mixed.z);
}

// Streaks that run along X, from 0 to 1.
float wood_grain(vec2 at) {
	float across = at.y + 0.035 * sin(at.x * 3.1 + at.y * 5.0) + 0.012 * sin(at.x * 8.3);
	return 0.5 + 0.3 * sin(across * 61.0 + 2.0 * sin(across * 17.0)) + 0.2 * sin(across * 143.0);
}

// A flat place on a sheet that floats over the tiles, this much nearer to the camera.
vec3 floating(vec2 place, float nearer) {
	return vec3(place.x, 0.0, place.y * STRETCH) + TO_CAMERA * nearer;
}
