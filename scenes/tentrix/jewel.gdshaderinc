// Cuts an eight-sided CylinderMesh into a square jewel with clipped corners, and polishes it.
// The highlights are drawn, since a light's own would fall on only one jewel of a flat board.

#include "res://scenes/tentrix/arrival.gdshaderinc"

const float HALF_WIDTH = 0.478;
const float CORNER = 0.17;
const float TABLE = 0.62; // the flat top's share of the width

// From -1 to 1 across the jewel. `vertex` is on the mesh, whose radius is 1.
vec2 cut(vec3 vertex) {
	vec2 turned = mat2(vec2(0.9239, 0.3827), vec2(-0.3827, 0.9239)) * vertex.xz;
	vec2 corner = abs(turned.x) > abs(turned.y) ? vec2(1.0, 1.0 - CORNER) : vec2(1.0 - CORNER, 1.0);
	return sign(turned) * corner * step(0.5, length(turned)) * (vertex.y > 0.0 ? TABLE : 1.0);
}

vec3 shaped(vec2 place, float height, mat4 model) {
	return (model * vec4(place.x * HALF_WIDTH, height, place.y * HALF_WIDTH, 1.0)).xyz;
}

// Gives the light that comes from within, and the facet's normal for a camera above it.
vec3 polish(vec2 place, vec3 color, out vec3 normal) {
	float pixel = fwidth(place.x);
	vec3 sides = vec3(abs(place), (abs(place.x) + abs(place.y)) / (2.0 - CORNER));
	float outward = max(sides.x, max(sides.y, sides.z));
	vec3 nearest = clamp((sides - outward) / pixel + 1.0, 0.0, 1.0);
	vec2 facing = normalize(nearest.xy + nearest.z * 0.707) * sign(place);
	float bevel = clamp((outward - TABLE) / pixel + 0.5, 0.0, 1.0);
	normal = normalize(vec3(facing.x, -facing.y, 0.0) * bevel * 1.1 + vec3(0.0, 0.0, 1.0));

	float to_light = dot(facing, vec2(-0.5, -0.866));
	vec3 pale = mix(color, vec3(1.0), 0.72);
	vec2 from_core = place - vec2(0.12, 0.24);
	float core = max(0.0, 1.0 - dot(from_core, from_core) * 1.7);
	vec3 top = color * color * 0.42 + (color * 0.42 + pale * 0.26) * core * core;
	float sweep = place.y + place.x * 0.55 - place.x * place.x * 0.25;
	top += pale * clamp((-0.14 - sweep) / pixel, 0.0, 1.0) * (0.26 - 0.42 * sweep) * 0.8;

	float depth = (outward - TABLE) / (1.0 - TABLE);
	float lit = max(to_light, 0.0);
	vec3 side = color * color * (0.2 + 0.42 * depth * max(-to_light, 0.0));
	side += pale * lit * lit * (0.78 - 0.4 * depth);

	vec3 glow = mix(top, side, bevel);
	float ridge = clamp(1.0 - abs(outward - TABLE) / max(0.04, pixel), 0.0, 1.0);
	glow += pale * ridge * (0.3 + 0.18 * to_light);
	glow += mix(color, pale, 0.35) * 0.4 * clamp((outward - 0.94) / pixel + 0.5, 0.0, 1.0);
	vec2 glint = abs(place + TABLE * 0.9);
	return glow + max(0.0, 1.0 - (glint.x + glint.y) * 2.6 - glint.x * glint.y * 70.0);
}
