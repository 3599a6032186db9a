// The shadow under a piece of food.
shader_type spatial;
render_mode unshaded, world_vertex_coords, depth_draw_never;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/boa/light.gdshaderinc"
#include "res://scenes/boa/prop_motion.gdshaderinc"

void vertex() {
	vec3 origin = MODEL_MATRIX[3].xyz;
	float size = prop_size(int(INSTANCE_CUSTOM.z + 0.5), progress(INSTANCE_CUSTOM.x, seconds));
	VERTEX = vec3(origin.x + 0.05, 0.01, origin.z * pitch + 0.2) + (VERTEX - origin) * size * vec3(1.0, 0.0, 0.75);
}

void fragment() {
	ALBEDO = vec3(0.0);
	ALPHA = 0.6 * smoothstep(0.5, 0.2, distance(UV, vec2(0.5)));
}
