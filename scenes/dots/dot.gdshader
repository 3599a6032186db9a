// A polished dark bead.
shader_type spatial;

#include "res://scenes/app/shaders/motion.gdshaderinc"

uniform vec3 color : source_color = vec3(0.2, 0.215, 0.26);

void fragment() {
	ALBEDO = color;
	ROUGHNESS = 0.3;
	// It mirrors a window above, the room round that, and the pale board below.
	float to_window = dot(normalize(NORMAL), normalize(vec3(-0.38, 0.48, 0.8)));
	float window = smoothstep(0.945, 0.98, to_window);
	float room = smoothstep(0.55, 1.0, to_window);
	float board = smoothstep(0.45, 0.95, dot(NORMAL.xy, vec2(0.5, -0.85)));
	EMISSION = vec3(window * 0.62) + vec3(0.3, 0.32, 0.36) * room + vec3(0.42, 0.41, 0.4) * board;
}
