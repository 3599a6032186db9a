// A cut jewel that glows from within.
shader_type spatial;
render_mode specular_disabled;

#include "res://scenes/tentrix/arrival.gdshaderinc"

const float CORNER = 0.17;
const float ROUNDNESS = 0.0;
const float TABLE = 0.6; // the flat top's share of the width
const float GIRDLE = 0.44; // the height of the wall
const float TOP = 0.56;
const float INNER_GLOW = 0.72;

vec3 paint(vec3 at, float outward, vec2 facing, vec2 light, vec3 color, float seed, float pixel) {
	float bright = max(color.r, max(color.g, color.b));
	vec3 pale = mix(color, vec3(bright), 0.72);
	vec3 deep = color * mix(color, vec3(0.75), 0.55);
	float towards = dot(facing, normalize(light));

	vec2 from_core = at.xy + light * 0.3;
	float core = max(0.0, 1.0 - dot(from_core, from_core) * 1.3);
	vec3 top = mix(mix(deep, color, 0.6), mix(color, pale, 0.42), core * core);
	float sweep = dot(at.xy, light) + at.x * at.x * 0.2 - 0.2;
	top = mix(top, pale, clamp(sweep / pixel, 0.0, 1.0) * (0.14 + 0.55 * sweep));

	float depth = (outward - TABLE) / (1.0 - TABLE);
	float lit = max(towards, 0.0);
	vec3 side = mix(deep, color, 0.4 + 0.6 * depth * max(-towards, 0.0)) * (0.94 + 0.1 * towards);
	side = mix(side, pale, lit * lit * (0.95 - 0.45 * depth));

	vec3 face = mix(top, side, clamp((outward - TABLE) / pixel + 0.5, 0.0, 1.0));
	float ridge = clamp(1.0 - abs(outward - TABLE) / max(0.04, pixel), 0.0, 1.0);
	face = mix(face, mix(pale, vec3(bright), lit), ridge * (0.5 + 0.3 * towards));
	face = mix(face, pale, 0.35 * clamp((outward - 0.94) / pixel + 0.5, 0.0, 1.0));
	vec2 glint = abs(at.xy - clamp(light * 2.0, -1.0, 1.0) * TABLE * 0.9);
	face += max(0.0, 1.0 - (glint.x + glint.y) * (2.0 + 4.0 * seed) - glint.x * glint.y * 60.0) * bright * bright;
	return mix(face, deep * (0.72 + 0.2 * at.z), clamp(at.z * 12.0, 0.0, 1.0));
}

#include "res://scenes/tentrix/block.gdshaderinc"
