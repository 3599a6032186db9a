// A stained wooden toy block, with a ring carved in its top.
shader_type spatial;
render_mode specular_disabled;

#include "res://scenes/tentrix/arrival.gdshaderinc"

const float CORNER = 0.24;
const float ROUNDNESS = 1.0;
const float TABLE = 0.8; // the flat top's share of the width
const float GIRDLE = 0.44; // the height of the wall
const float TOP = 0.52;
const float INNER_GLOW = 0.62;

vec3 paint(vec3 at, float outward, vec2 facing, vec2 light, vec3 color, float seed, float pixel) {
	vec2 along = seed > 0.5 ? at.xy : at.yx;
	float figure = wood(along * vec2(1.1, 0.5) + seed * 40.0 + at.z * 0.4);
	vec3 face = color * (0.88 + 0.2 * figure);
	float worn = smoothstep(0.74, 0.86, outward) * smoothstep(1.04, 0.86, outward);
	face = mix(face, vec3(1.0, 0.9, 0.72), worn * (0.2 + 0.25 * dot(facing, light)));
	float off_ring = (length(at.xy) - 0.46) / 0.09;
	float groove = clamp((1.0 - abs(off_ring)) * 0.09 / pixel + 0.5, 0.0, 1.0);
	face *= 1.0 - groove * (0.16 + 0.22 * off_ring * dot(normalize(at.xy + 0.0001), light));
	return face * (1.0 - 0.3 * at.z);
}

#include "res://scenes/tentrix/block.gdshaderinc"
