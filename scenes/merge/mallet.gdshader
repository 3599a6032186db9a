// The hammer's blow. A piece is its head (data.x is 1) or its handle, and stands on the tile it hits.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/rounded_box.gdshaderinc"

uniform float blow_seconds;
uniform vec3 steel : source_color = vec3(0.87, 0.9, 1.0);
uniform vec3 wood : source_color = vec3(1.0, 0.65, 0.24);

varying vec3 facing;

void vertex() {
	float start = INSTANCE_CUSTOM.x;
	bool is_head = INSTANCE_CUSTOM.y > 0.5;
	COLOR.rgb = is_head ? steel : wood;
	float hand = INSTANCE_CUSTOM.z; // -1 from the left, 1 from the right
	vec3 normal;
	round_box(VERTEX, normal, is_head ? vec3(0.46, 0.72, 0.4) : vec3(1.15, 0.15, 0.15), vec3(is_head ? 0.12 : 0.07), 6.0);
	float blow = progress(start, blow_seconds);
	float angle = hand * (1.1 * (1.0 - blow * blow) + 0.4 * ease_out(progress(start + 0.19, 0.25)));
	mat2 turn = mat2(vec2(cos(angle), -sin(angle)), vec2(sin(angle), cos(angle)));
	VERTEX.x -= hand * (is_head ? 1.1 : 0.57);
	VERTEX *= 1.0 - progress(start + 0.34, 0.12);
	VERTEX.xy = turn * VERTEX.xy + vec2(hand * 1.1, 0.32);
	facing = vec3(turn * normal.xy, normal.z);
	VERTEX = mat3(INV_VIEW_MATRIX) * (VERTEX + vec3(0.0, 0.0, 1.6)); // upright to the camera
}

void fragment() {
	float light = dot(normalize(facing), vec3(-0.45, 0.6, 0.66));
	ALBEDO = COLOR.rgb * (0.62 + 0.45 * light) + 0.5 * smoothstep(0.88, 0.98, light);
}
