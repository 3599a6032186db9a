// A drop of wet sea glass.
shader_type spatial;
render_mode specular_disabled;

#include "res://scenes/tentrix/arrival.gdshaderinc"

const float CORNER = 0.62;
const float ROUNDNESS = 1.0;
const float TABLE = 0.6; // the flat top's share of the width
const float GIRDLE = 0.24; // the height of the wall
const float TOP = 0.46;
const float INNER_GLOW = 0.6;

vec3 paint(vec3 at, float outward, vec2 facing, vec2 light, vec3 color, float seed, float pixel) {
	vec3 pale = mix(color, vec3(max(color.r, max(color.g, color.b))), 0.8);
	vec3 deep = color * mix(color, vec3(0.8), 0.6);
	vec2 from_core = at.xy + light * 0.5;
	float core = max(0.0, 1.0 - dot(from_core, from_core) * 0.9);
	vec3 face = mix(mix(color, deep, smoothstep(0.3, 1.0, outward)), pale, core * core * 0.6);
	face = mix(face, pale, smoothstep(0.8, 1.0, outward) * max(0.0, -dot(facing, light)) * 0.55);
	vec2 from_gloss = (at.xy - light * vec2(0.5, 0.55)) * vec2(1.0, 2.1);
	from_gloss.y += from_gloss.x * 0.5;
	face = mix(face, vec3(1.0), smoothstep(0.42, 0.3, length(from_gloss)) * 0.85 * pale.g);
	vec2 bubble = at.xy - vec2(seed - 0.3, 0.35 - seed * 0.3);
	face = mix(face, pale, smoothstep(0.1, 0.05, length(bubble)) * 0.7);
	return mix(face, deep * (0.9 - 0.3 * at.z), clamp(at.z * 4.0, 0.0, 1.0));
}

#include "res://scenes/tentrix/block.gdshaderinc"
