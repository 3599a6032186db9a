// The snake's shadow: its body, pressed flat on the floor.
shader_type spatial;
render_mode unshaded, world_vertex_coords, depth_draw_never;

#include "res://scenes/boa/light.gdshaderinc"
#include "res://scenes/boa/track.gdshaderinc"
#include "res://scenes/boa/tube.gdshaderinc"

varying vec2 spread;

void vertex() {
	float behind = behind_head(INSTANCE_ID - 1, VERTEX);
	float past_head = clamp(-behind / 0.75, 0.0, 1.0);
	vec4 path = on_track(span.y - max(behind, 0.0), pitch);
	spread = vec2(normalize(VERTEX.xz).x, past_head);
	float radius = mix(radius_at(behind), 0.52, smoothstep(0.8, 0.2, behind)) * 1.35;
	vec2 at = path.xy + vec2(-path.w, path.z) * spread.x * radius + path.zw * past_head * 0.75;
	VERTEX = vec3(at.x + SHADOW_FALL.x, 0.012, at.y + SHADOW_FALL.y);
}

void fragment() {
	ALBEDO = vec3(0.0);
	ALPHA = 0.55 * smoothstep(1.0, 0.55, length(spread));
}
