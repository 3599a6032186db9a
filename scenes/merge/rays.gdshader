// A sunburst behind a tile that is held up in triumph. It dims the board round it.
// data.x is how grand it is, up to 1.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/merge/board.gdshaderinc"

uniform float hero_seconds;

varying vec2 place;
varying flat vec3 phase; // its progress, its strength, and how grand it is

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, hero_seconds);
	phase = vec3(t, smoothstep(0.0, 0.12, t) * (1.0 - smoothstep(0.8, 0.99, t)), max(INSTANCE_CUSTOM.y, 0.1));
	place = VERTEX.xz * 24.0 * step(0.001, phase.y);
	VERTEX = floating(place, 1.5);
}

void fragment() {
	float far = length(place) / phase.z, turn = atan(place.y, place.x) + phase.x * 0.9;
	float beams = smoothstep(-0.1, 0.1, sin(turn * 12.0)) * (1.0 - smoothstep(1.6, 2.6 + 1.4 * phase.z, far));
	float halo = 1.0 - smoothstep(0.8, 2.4, far);
	float ring = 1.0 - smoothstep(0.0, 0.22, abs(far - 26.0 * phase.x));
	float light = min(0.85 * beams + halo + ring, 1.0);
	ALBEDO = mix(vec3(0.1, 0.03, 0.25), mix(COLOR.rgb, vec3(1.0), halo * halo * 0.8), light);
	ALPHA = phase.y * mix(0.68 * phase.z, 1.0, light);
}
