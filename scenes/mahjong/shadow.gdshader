// The soft shade where a stone meets what it lies on, or the halo of a marked stone.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://scenes/mahjong/stone.gdshaderinc"

const float BLUR = 0.36;

varying vec2 spot;
varying flat vec4 tint;

void vertex() {
	Pose pose = pose_of(COLOR, INSTANCE_CUSTOM);
	float halo = min(1.0, pose.look.z + pose.look.w);
	vec3 glow = mix(vec3(0.3, 1.0, 0.95), vec3(1.0, 0.76, 0.15), pose.look.w);
	tint = mix(vec4(0.09, 0.0, 0.03, 0.55), vec4(glow, 1.5), halo);
	spot = VERTEX.xz * (SIZE.xz + 2.0 * BLUR);
	vec3 shift = mix(vec3(0.07, 0.012, 0.09), vec3(0.0, SIZE.y * 0.62, 0.0), halo);
	VERTEX = vec3(spot.x, 0.0, spot.y) * pose.scale + pose.offset + shift;
	VERTEX.x -= LEAN * VERTEX.y;
}

void fragment() {
	float outside = length(max(abs(spot) - SIZE.xz * 0.5 + 0.2, 0.0)) - 0.2;
	float near = smoothstep(BLUR, -0.16, outside);
	ALBEDO = tint.rgb;
	ALPHA = min(1.0, tint.a * near * near);
}
