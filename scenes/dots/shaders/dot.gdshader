// A polished bead, which drops into place as the board is laid.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/dots/shaders/light.gdshaderinc"

uniform vec3 dot_color : source_color = vec3(0.2, 0.215, 0.26);
uniform vec3 floor_color : source_color = vec3(0.96, 0.93, 0.86);

varying flat float passing;

void vertex() {
	float fallen = progress(INSTANCE_CUSTOM.x, 0.36);
	VERTEX *= ease_pop(fallen);
	VERTEX.y += 0.9 * (1.0 - fallen) * (1.0 - fallen);
	passing = gleam_at(MODEL_MATRIX[3].xz);
}

void fragment() {
	// It mirrors a window above, the sky round that, and the floor below.
	vec3 normal = normalize(NORMAL);
	float to_window = dot(normal, normalize(vec3(-0.38 + 0.7 * passing, 0.48, 0.8)));
	vec3 color = dot_color * mix(0.7, 1.0, normal.z) + 0.2 * smoothstep(0.55, 1.0, to_window);
	color = mix(color, floor_color, 0.36 * smoothstep(0.5, 1.0, dot(normal.xy, vec2(0.5, -0.85))));
	ALBEDO = mix(color, light_color, 0.9 * smoothstep(0.945 - 0.06 * passing, 0.98, to_window));
}
