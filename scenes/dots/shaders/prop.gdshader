// One lump of a rock or an ornament. INSTANCE_CUSTOM.yzw are its seed, its roughness and its moss.
// Moss below 0 lights it from inside instead, like a paper lantern.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/dots/shaders/light.gdshaderinc"

uniform vec3 moss_color : source_color = vec3(0.5, 0.66, 0.3);

varying vec3 local;
varying vec3 facing;
varying flat vec3 kind; // the seed, the moss and the roughness

void vertex() {
	kind = INSTANCE_CUSTOM.ywz;
	local = NORMAL;
	vec3 lumps = INSTANCE_CUSTOM.z * sin(NORMAL.zxy * 4.3 + kind.x * vec3(1.0, 2.3, 3.7));
	VERTEX *= (1.0 + 0.045 * (lumps.x + lumps.y + lumps.z)) * ease_pop(progress(INSTANCE_CUSTOM.x, 0.4));
	vec3 size = vec3(MODEL_MATRIX[0].x, MODEL_MATRIX[1].y, MODEL_MATRIX[2].z) + 0.0001;
	facing = mat3(VIEW_MATRIX) * normalize((NORMAL + 0.16 * lumps) / size);
}

void fragment() {
	float edge = 0.05 * sin(local.x * 8.0 + kind.x) + 0.05 * sin(local.z * 9.0 + kind.x * 2.0);
	float moss = max(kind.y, 0.0) * (dot(local, vec3(0.0, 0.97, 0.24)) + edge);
	vec3 color = COLOR.rgb * (1.0 - 0.2 * smoothstep(0.6, 0.76, moss));
	color = mix(color, moss_color * (0.6 + 0.45 * moss), smoothstep(0.74, 0.77, moss));
	vec3 facet = normalize(cross(dFdx(VERTEX), dFdy(VERTEX))); // a rough lump looks chipped
	color = lit(color, mix(facing, facet * sign(facet.z), clamp(kind.z - 1.0, 0.0, 1.0)), gloss) * mix(0.72, 1.0, smoothstep(-0.5, 0.4, local.y));
	vec3 paper = mix(COLOR.rgb, light_color, pow(max(normalize(facing).z, 0.0), 5.0));
	ALBEDO = kind.y < 0.0 ? paper * (1.0 - 0.14 * smoothstep(0.8, 1.0, sin(atan(local.x, local.z) * 10.0))) : color;
}
