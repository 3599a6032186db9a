// The snake's body. The segments that can be bitten are striped.
shader_type spatial;
render_mode unshaded, world_vertex_coords;

#include "res://scenes/boa/light.gdshaderinc"
#include "res://scenes/boa/track.gdshaderinc"
#include "res://scenes/boa/tube.gdshaderinc"
#include "res://scenes/boa/skin_dye.gdshaderinc"

uniform vec3 tip_color : source_color;
uniform vec3 stripe_color : source_color;
uniform float tip = 2.0; // how many segments can be bitten

varying float behind;
varying float across;

void vertex() {
	behind = behind_head(INSTANCE_ID, VERTEX);
	vec4 path = on_track(span.y - behind, pitch);
	vec2 round_it = normalize(VERTEX.xz);
	across = round_it.x;
	vec3 ahead = vec3(path.z, 0.0, path.w);
	vec3 outward = vec3(-path.w, 0.0, path.z) * round_it.x + vec3(0.0, round_it.y, 0.0);
	float slope = (radius_at(behind + 0.05) - radius_at(behind - 0.05)) * 12.0;
	VERTEX = vec3(path.x, 0.34 + hop(behind), path.y) + outward * radius_at(behind);
	NORMAL = normalize(outward + ahead * slope);
}

void fragment() {
	float pixel = fwidth(behind) + 0.001;
	float from_tail = span.y - span.x - behind;
	float is_tip = inside(from_tail - tip + 0.5, pixel) * step(0.5, tip);
	float along = abs(fract(behind + 0.5) - 0.5);
	float diamond = along + abs(across) * 0.55;
	vec3 scales = mix(snake_color, marking_color, inside(diamond - 0.3, pixel * 1.5));
	scales = mix(scales, mix(snake_color, vec3(1.0), 0.55), inside(diamond - 0.13, pixel * 1.5));
	scales = mix(scales, chain_color, heat * inside(diamond - 0.3, pixel * 1.5));
	float from_stripe = abs(fract(from_tail * 2.0 + 0.5) - 0.5);
	vec3 striped = mix(snake_color, stripe_color, inside(from_stripe - 0.37, pixel * 2.0));
	striped = mix(striped, tip_color, inside(from_stripe - 0.3, pixel * 2.0));
	vec3 color = dyed(mix(scales, striped, is_tip), behind);
	vec3 rainbow = 0.62 + 0.38 * cos(behind * 0.9 - dance * 14.0 + vec3(0.0, 2.1, 4.2));
	ALBEDO = glossy(mix(color, rainbow, smoothstep(0.0, 0.5, sin(dance * PI))), normalize(NORMAL), 0.4);
}
