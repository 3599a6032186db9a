// A flat, bright tile with a white edge.
shader_type spatial;
render_mode specular_disabled;

#include "res://scenes/tentrix/arrival.gdshaderinc"

const float CORNER = 0.2;
const float ROUNDNESS = 1.0;
const float TABLE = 0.86; // the flat top's share of the width
const float GIRDLE = 0.3; // the height of the wall
const float TOP = 0.34;
const float INNER_GLOW = 0.7;

vec3 paint(vec3 at, float outward, vec2 facing, vec2 light, vec3 color, float seed, float pixel) {
	float bright = max(color.r, max(color.g, color.b));
	float edge = clamp((outward - 0.84) / pixel + 0.5, 0.0, 1.0);
	return mix(mix(color, vec3(bright), edge * 0.85), color * 0.55, clamp(at.z * 12.0, 0.0, 1.0));
}

#include "res://scenes/tentrix/block.gdshaderinc"
