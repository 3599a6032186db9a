// Food and fittings. The data are the model's number, its motion, and 1 if it fills its cell.
// UV.y is the number of a vertex's paint.
shader_type spatial;
render_mode unshaded, world_vertex_coords;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/boa/light.gdshaderinc"
#include "res://scenes/boa/prop_motion.gdshaderinc"

uniform vec3 paints[16] : source_color;

varying flat vec3 paint;

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, seconds);
	int motion = int(INSTANCE_CUSTOM.z + 0.5);
	vec3 origin = MODEL_MATRIX[3].xyz;
	vec3 point = (VERTEX - origin) * prop_size(motion, t) * step(abs(UV.x - INSTANCE_CUSTOM.y), 0.5);
	point.z *= mix(1.0, pitch, INSTANCE_CUSTOM.w);
	if (motion == APPEAR) {
		origin.y += 0.9 * sin(t * PI) * (1.0 - t) * (1.0 - INSTANCE_CUSTOM.w);
	} else if (motion == SINK || motion == RISE) {
		float sunk = ease_out(min(t * 2.0, 1.0));
		origin.y -= COLOR.r * (motion == SINK ? sunk : 1.0 - sunk);
	} else if (motion == TREMBLE) {
		origin.y += 0.25 * sin(min(t * 2.5, 1.0) * PI);
		point.x += (point.y + 0.4) * 0.14 * sin(t * 36.0) * (1.0 - t);
	}
	VERTEX = vec3(origin.xy, origin.z * pitch) + point;
	paint = paints[int(UV.y + 0.5)];
}

void fragment() {
	vec3 normal = normalize(NORMAL);
	ALBEDO = mix(glossy(paint, normal, 0.15), paint, 0.25) * (1.0 - 0.35 * gloom);
}
