// How food and fittings come, go and react. The numbers are those of props.py.

const int APPEAR = 0;
const int VANISH = 1;
const int WOBBLE = 2;
const int SINK = 3;
const int RISE = 4;
const int TREMBLE = 5;

uniform float seconds = 0.45;

float prop_size(int motion, float t) {
	if (motion == APPEAR) {
		return ease_pop(t);
	}
	if (motion == VANISH) {
		return smoothstep(0.3, 0.0, t);
	}
	return motion == WOBBLE ? 1.0 + 0.25 * sin(t * 3.0 * PI) * (1.0 - t) : 1.0;
}
