// Food, gates and plinths, with flat facets. The data are the model's number and its motion.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/boa/gloss.gdshaderinc"

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, 0.4);
	float motion = INSTANCE_CUSTOM.z;
	float wobble = 1.0 + 0.3 * sin(t * 3.0 * PI) * (1.0 - t);
	float size = motion < 0.5 ? ease_pop(t) : motion < 1.5 ? smoothstep(0.4, 0.0, t) : wobble;
	VERTEX *= size * step(abs(UV.x - INSTANCE_CUSTOM.y), 0.5);
}

void fragment() {
	vec3 facet = normalize(cross(dFdx(VERTEX), dFdy(VERTEX)));
	ALBEDO = glossy(COLOR.rgb, facet * sign(facet.z), 0.62, 0.1);
}
