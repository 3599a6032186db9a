// A drawn line, in satin. The latest is thicker and inlaid, so that the rival's move is easy to find.
shader_type spatial;

#include "res://scenes/dots/line.gdshaderinc"

void fragment() {
	vec3 normal = normalize(NORMAL);
	float lit = dot(normal.xy, vec2(-0.7, 0.7));
	vec3 color = mix(COLOR.rgb, COLOR.rgb * COLOR.rgb * 0.75, smoothstep(0.1, -0.75, lit));
	color = mix(color, vec3(1.0), 0.3 * smoothstep(0.4, 0.0, abs(lit - 0.3)));
	float inlay = length(vec2(max(abs(along) - 0.2, 0.0) * 18.0, across));
	ALBEDO = mix(color, vec3(1.0), is_latest * smoothstep(0.55, 0.35, inlay));
	ROUGHNESS = 0.6;
}
