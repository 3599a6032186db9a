// The soft shade where a stone meets what it lies on, or the halo of a marked stone.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://scenes/mahjong/stone.gdshaderinc"

const float BLUR = 0.41;

varying vec2 spot;
varying flat vec4 tint;
varying flat float core; // how far out the shade is still full

void vertex() {
	Pose pose = pose_of(COLOR, INSTANCE_CUSTOM);
	float is_raised = step(0.1, MODEL_MATRIX[3].y);
	float halo = min(1.0, pose.look.z + pose.look.w);
	vec3 glow = mix(vec3(0.3, 1.0, 0.95), vec3(1.0, 0.76, 0.15), pose.look.w);
	tint = mix(vec4(0.09, 0.0, 0.04, mix(0.8, 0.6, is_raised)), vec4(glow, 1.05), halo);
	spot = VERTEX.xz * (SIZE.xz + 2.0 * BLUR);
	core = mix(-0.14, 0.03, is_raised * (1.0 - halo));
	vec3 fall = mix(vec3(-0.05, 0.012, -0.06), vec3(-0.035, 0.012, -0.03), is_raised);
	vec3 shift = mix(fall, vec3(0.0, SIZE.y * 0.62, 0.0), halo);
	vec3 size = vec3(mix(0.4, 1.0, abs(cos(pose.roll))), 1.0, 1.0) * pose.scale;
	VERTEX = vec3(spot.x, 0.0, spot.y) * size + pose.offset + shift;
	VERTEX.x -= LEAN * VERTEX.y;
}

void fragment() {
	float outside = length(max(abs(spot) - SIZE.xz * 0.5 + 0.2, 0.0)) - 0.2;
	float near = smoothstep(BLUR, core, outside);
	ALBEDO = tint.rgb;
	ALPHA = min(1.0, tint.a * near * near);
}
