// A drawn line. The latest is thicker and inlaid, so that the rival's move is easy to find.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/dots/shaders/line.gdshaderinc"

uniform vec3 mark_color : source_color = vec3(1.0);

void fragment() {
	vec3 color = lit(COLOR.rgb, NORMAL, gloss);
	float streak = smoothstep(0.45, 0.0, abs(dot(normalize(NORMAL).xy, vec2(-0.7, 0.7)) - 0.35));
	color = mix(color, light_color, (0.2 + 0.3 * gloss) * streak + 0.4 * gleam_at(place));
	color *= 1.0 - 0.3 * smoothstep(0.3, 0.42, abs(along)); // the beads shade its ends
	float inlay = length(vec2(max(abs(along) - 0.18, 0.0) * 18.0, across));
	ALBEDO = mix(color, mark_color, is_latest * smoothstep(0.5, 0.3, inlay));
}
