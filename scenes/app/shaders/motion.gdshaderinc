// For the shader of a Pieces node. INSTANCE_CUSTOM.x is when a piece's motion starts.

uniform float clock = 0.0;

// From 0 at `start` to 1 after `seconds`.
float progress(float start, float seconds) {
	return clamp((clock - start) / seconds, 0.0, 1.0);
}

float ease_out(float t) {
	float left = 1.0 - t;
	return 1.0 - left * left * left;
}

// Goes a little past 1 and comes back.
float ease_pop(float t) {
	float left = t - 1.0;
	return 1.0 + left * left * (3.2 * left + 2.2);
}
