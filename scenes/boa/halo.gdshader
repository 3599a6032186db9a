// The steps that are left to keep the chain, as arcs round the snake's head.
shader_type spatial;
render_mode unshaded, world_vertex_coords, depth_test_disabled;

#include "res://scenes/boa/light.gdshaderinc"
#include "res://scenes/boa/track.gdshaderinc"

uniform float steps_left = 0.0;
uniform float most_steps = 6.0;

varying vec2 at;

void vertex() {
	at = VERTEX.xz * 2.0;
	vec2 head = on_track(span.y, pitch).xy;
	VERTEX = vec3(head.x, 0.6, head.y) + vec3(at.x, 0.0, at.y * 1.13) * step(0.5, steps_left);
}

void fragment() {
	float pixel = fwidth(at.x);
	float turn = fract(atan(at.x, -at.y) / TAU) * most_steps;
	float gap = max(0.0, abs(fract(turn) - 0.5) - 0.33) * 5.3 / most_steps;
	float arc = length(vec2(length(at) - 0.86, gap)) - 0.06;
	float is_left = step(turn, steps_left);
	ALBEDO = mix(chain_color, vec3(1.0), 0.5 * inside(arc + 0.035, pixel)) * inside(arc, pixel);
	ALPHA = inside(arc - 0.03, pixel) * is_left;
}
