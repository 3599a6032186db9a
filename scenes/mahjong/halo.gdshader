// The glow round a chosen or hinted stone, and the softer one round gold and embers.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://scenes/mahjong/stone.gdshaderinc"

const float BLUR = 0.42;

uniform vec3 chosen : source_color;
uniform vec3 hinted : source_color;

varying vec2 spot;
varying flat vec4 tint;

void vertex() {
	Pose pose = pose_of(COLOR, INSTANCE_CUSTOM);
	float marked = min(1.0, pose.look.z + pose.look.w);
	vec3 own = pose.mark == EMBER ? vec3(1.0, 0.4, 0.1) : chosen;
	float glow = pose.mark == GOLD || pose.mark == EMBER ? 0.55 * (1.0 - gloom) : 0.0;
	tint = vec4(mix(own, mix(hinted, chosen, pose.look.w), marked), mix(glow, 1.15, marked));
	spot = VERTEX.xz * (SIZE.xz + 2.0 * BLUR);
	VERTEX = vec3(spot.x, 0.0, spot.y) * pose.scale + pose.offset + vec3(0.0, SIZE.y * 0.8, 0.0);
	VERTEX.x -= LEAN * VERTEX.y;
}

void fragment() {
	float outside = length(max(abs(spot) - SIZE.xz * 0.5 + 0.2, 0.0)) - 0.2;
	float near = smoothstep(BLUR, -0.1, outside);
	ALBEDO = tint.rgb;
	ALPHA = min(1.0, tint.a * near * near);
}
