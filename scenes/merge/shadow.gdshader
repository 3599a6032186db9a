// The soft shadow under a tile. It spreads and pales as the tile lifts.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://scenes/merge/pose.gdshaderinc"

uniform float chute = -100.0;

varying vec3 place; // flat, and how far past the chute
varying flat float lift;

void vertex() {
	float size = length(MODEL_MATRIX[0].xyz);
	Pose pose = pose_of(INSTANCE_CUSTOM, size);
	bool is_hollow = ((int(round(INSTANCE_CUSTOM.w)) >> 4) & 15) == HOLLOW;
	lift = min(pose.offset.y, 1.0);
	place.xy = VERTEX.xz * vec2(1.3, 1.2);
	VERTEX.xz = (place.xy + vec2(0.04, 0.04)) * vec2(1.0, STRETCH) * (is_hollow ? 0.0 : pose.scale);
	VERTEX += vec3(pose.offset.x, 0.01, pose.offset.z - pose.offset.y * 0.5) / size;
	place.z = size < 0.9 ? 1.0 : (MODEL_MATRIX[3].z + VERTEX.z) / STRETCH - chute;
}

void fragment() {
	float shade = within(outside(place.xy, vec2(0.47, 0.42), 0.2), 0.09 + 0.08 * lift);
	ALBEDO = vec3(0.0, 0.0, 0.04);
	ALPHA = shade * (0.62 - 0.3 * lift) * step(0.0, place.z);
}
