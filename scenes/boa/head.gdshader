// The snake's head. The data are where it glides from and the angle that it turns from;
// COLOR.a is the number of its face.
shader_type spatial;
render_mode unshaded, world_vertex_coords;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/boa/gloss.gdshaderinc"

uniform float seconds = 0.2;

void vertex() {
	float angle = INSTANCE_CUSTOM.w * (1.0 - progress(INSTANCE_CUSTOM.x, 0.1));
	mat2 turn = mat2(vec2(cos(angle), -sin(angle)), vec2(sin(angle), cos(angle)));
	vec3 origin = MODEL_MATRIX[3].xyz;
	vec3 point = (VERTEX - origin) * step(abs(UV.x - COLOR.a), 0.5) * 1.08;
	point.xz = turn * point.xz + INSTANCE_CUSTOM.yz * (1.0 - progress(INSTANCE_CUSTOM.x, seconds));
	VERTEX = origin + point;
	NORMAL.xz = turn * NORMAL.xz;
}

void fragment() {
	ALBEDO = glossy(COLOR.rgb, normalize(NORMAL), 0.58, 0.45);
}
