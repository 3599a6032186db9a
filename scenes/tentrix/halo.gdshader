// The soft glow, or the shadow, under a block.
shader_type spatial;
render_mode unshaded, world_vertex_coords;

#include "res://scenes/tentrix/arrival.gdshaderinc"

void vertex() {
	vec3 origin = MODEL_MATRIX[3].xyz;
	VERTEX = arrived(origin + (VERTEX - origin) * 2.4, origin, INSTANCE_CUSTOM);
	VERTEX.y = origin.y - 0.2;
}

void fragment() {
	vec2 near = smoothstep(0.5, 0.0, abs(UV - 0.5));
	ALBEDO = COLOR.rgb;
	ALPHA = COLOR.a * near.x * near.y * 1.5;
}
