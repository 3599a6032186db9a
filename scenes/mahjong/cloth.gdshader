// Burgundy silk woven with waves, and lit in the middle of the window.
shader_type spatial;
render_mode unshaded;

uniform vec3 lit : source_color = vec3(0.47, 0.085, 0.18);
uniform vec3 dark : source_color = vec3(0.21, 0.04, 0.09);
uniform vec3 thread : source_color = vec3(0.9, 0.45, 0.3);

const float RADIUS = 0.95;
const float RINGS = 4.0;

varying vec2 spot;

// How far from the centre of the fan in this row that is nearest.
float from_fan(vec2 at, float row) {
	return length(vec2(mod(at.x + row, 2.0) - 1.0, at.y - row * 0.5));
}

void vertex() {
	spot = VERTEX.xz / RADIUS;
}

void fragment() {
	// Each row of fans lies over the one behind it.
	float row = floor(spot.y * 2.0);
	float front = from_fan(spot, row + 2.0);
	float middle = from_fan(spot, row + 1.0);
	float radius = front < 1.0 ? front : middle < 1.0 ? middle : from_fan(spot, row);
	float pixel = fwidth(spot.x) * RINGS;
	float line = smoothstep(0.07 + pixel, 0.07 - pixel, abs(fract(radius * RINGS) - 0.8));
	float light = smoothstep(0.78, 0.05, distance(SCREEN_UV, vec2(0.48, 0.47)));
	vec3 color = mix(dark, lit, light) * (0.92 + 0.1 * radius);
	ALBEDO = mix(color, thread, line * (0.035 + 0.075 * light));
}
