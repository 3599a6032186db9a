// A polished dark bead.
shader_type spatial;

#include "res://scenes/app/shaders/motion.gdshaderinc"

uniform vec3 color : source_color = vec3(0.23, 0.245, 0.29);

void fragment() {
	ALBEDO = color;
	ROUGHNESS = 0.3;
	// The gleam of a window above, and of the pale board below.
	float window = smoothstep(0.88, 0.985, dot(NORMAL, normalize(vec3(-0.38, 0.48, 0.8))));
	float board = smoothstep(0.3, 1.0, dot(NORMAL.xy, vec2(0.5, -0.85)));
	EMISSION = vec3(window * 0.75 + board * 0.3);
}
