// A block of a full line flares, spins and is gone. Its alpha is how many seconds it waits first.
shader_type spatial;
render_mode skip_vertex_transform, specular_disabled;

#include "res://scenes/tentrix/jewel.gdshaderinc"

varying vec2 place;
varying flat float shine;

void vertex() {
	place = cut(VERTEX);
	float t = progress(INSTANCE_CUSTOM.x + COLOR.a, 0.34);
	float size = (1.0 + 0.2 * smoothstep(0.0, 0.25, t)) * smoothstep(1.0, 0.25, t);
	float angle = t * t * 2.4;
	vec2 spun = mat2(vec2(cos(angle), sin(angle)), vec2(-sin(angle), cos(angle))) * place * size;
	vec3 point = shaped(spun, VERTEX.y + t * 0.2, MODEL_MATRIX);
	VERTEX = (VIEW_MATRIX * vec4(arrived(point, MODEL_MATRIX[3].xyz, INSTANCE_CUSTOM), 1.0)).xyz;
	shine = 0.45 * smoothstep(0.0, 0.2, t) * smoothstep(0.55, 0.2, t);
}

void fragment() {
	vec3 normal;
	EMISSION = polish(place, COLOR.rgb, normal) + shine;
	NORMAL = normal;
	ALBEDO = COLOR.rgb;
}
