// What every place has: it lies under the tray, fills any window, and answers the round.

#include "res://scenes/merge/board.gdshaderinc"

uniform vec4 slab; // the tray, flat
uniform float altitude = 0.0; // how often Climb's floor has risen
uniform float dusk = 0.0; // 1 when the round is lost

varying vec2 ground; // flat

void vertex() {
	ground = vec2(VERTEX.x, (VERTEX.z - MODEL_MATRIX[3].y) / STRETCH);
}

// From the window's middle, in window heights.
vec2 in_window(vec2 screen_uv, vec2 size) {
	return (screen_uv - 0.5) * vec2(size.x / size.y, 1.0);
}

// Adds the tray's shadow, the dusk of a loss, and a dither against bands.
vec3 finished(vec3 color, vec2 at, float shadow, vec2 fragment_at) {
	color *= 1.0 - shadow * within(outside_rect(at - vec2(0.08, 0.42), slab, 0.4), 0.3);
	color = mix(color, color * 0.35 + 0.3 * color.g, 0.7 * dusk);
	return color + (fract(dot(fragment_at, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
