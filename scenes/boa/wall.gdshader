// A blue cube. A neon tube runs along its open sides, and joins those of its neighbours.
// COLOR says which sides are open; the data are the open corners, as bits, and the height.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"

uniform vec3 blue : source_color = vec3(0.0, 0.0, 1.0);
uniform vec3 neon : source_color = vec3(0.42, 0.78, 1.0);

const float RADIUS = 0.26;

varying vec3 place;
varying flat float is_top;
varying flat vec4 sides;
varying flat vec4 corners;

vec2 open_sides(vec4 all_sides, vec2 at) {
	return mix(all_sides.xz, all_sides.yw, step(0.0, at));
}

void vertex() {
	sides = COLOR;
	corners = mod(floor((INSTANCE_CUSTOM.y + 0.5) / vec4(1.0, 2.0, 4.0, 8.0)), 2.0);
	is_top = NORMAL.y;
	// The outer cells of the mesh's grid crowd into the corners, to round those that stand free.
	vec2 bend = clamp((abs(VERTEX.xz) - 0.1) * 2.5, 0.0, 1.0);
	vec2 open = open_sides(COLOR, VERTEX.xz);
	bend *= mix(1.0, max(bend.x, bend.y) / max(length(bend), 0.001), open.x * open.y);
	VERTEX.xz = sign(VERTEX.xz) * (0.5 - RADIUS + bend * RADIUS);
	VERTEX.y += 0.5;
	place = VERTEX;
	VERTEX.y *= INSTANCE_CUSTOM.z;
	VERTEX *= ease_out(progress(INSTANCE_CUSTOM.x, 0.3));
}

void fragment() {
	vec2 at = place.xz;
	vec2 open = open_sides(sides, at);
	vec2 to_edge = 0.5 - abs(at);
	vec2 corner_pair = mix(corners.xy, corners.zw, step(0.0, at.y));
	float corner = mix(corner_pair.x, corner_pair.y, step(0.0, at.x));
	vec2 past = RADIUS - mix(vec2(1.0), to_edge, open);
	float depth = RADIUS - length(max(past, 0.0)) - min(max(past.x, past.y), 0.0);
	depth = min(depth, mix(1.0, length(to_edge), corner));

	float pixel = fwidth(at.x);
	float tube = smoothstep(0.065 + pixel, 0.065 - pixel * 0.5, depth);
	float glow = smoothstep(0.42, 0.02, depth);
	float seam = smoothstep(0.02 + pixel, 0.0, min(to_edge.x, to_edge.y));
	vec3 top = blue * (0.7 + 0.3 * glow - 0.22 * at.y - 0.1 * at.x - 0.3 * seam);
	top += vec3(0.03, 0.2, 0.0) * glow * glow;
	vec3 side = blue * (0.6 + 0.4 * place.y) + vec3(0.05, 0.26, 0.0) * place.y;
	ALBEDO = is_top > 0.5 ? mix(top, neon, tube) : side;
}
