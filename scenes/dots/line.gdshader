// A drawn line. The latest wears a white band, so that the rival's move is easy to find.
shader_type spatial;

#include "res://scenes/dots/line.gdshaderinc"

void fragment() {
	float band = is_latest * smoothstep(0.075, 0.06, abs(along));
	ALBEDO = mix(COLOR.rgb, vec3(1.0), band);
	ROUGHNESS = 0.5;
}
