// A matte rounded cube that pops up. Its mark tells the owner without colour: a ring or a diamond.
shader_type spatial;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/rounded_box.gdshaderinc"

uniform vec3 size = vec3(0.72, 0.26, 0.7);
uniform vec3 radius = vec3(0.14, 0.09, 0.14);

varying vec2 place;
varying flat float mark;

void vertex() {
	mark = INSTANCE_CUSTOM.y;
	vec3 normal;
	round_box(VERTEX, normal, size, radius, 6.0);
	NORMAL = normal;
	place = VERTEX.xz;
	VERTEX += vec3(0.0, size.y * 0.4, 0.02);
	VERTEX *= ease_pop(progress(INSTANCE_CUSTOM.x, 0.34));
}

void fragment() {
	float ring = abs(length(place) - 0.115) - 0.032;
	float diamond = (abs(place.x) + abs(place.y) - 0.17) * 0.707;
	float outside = mark > 1.5 ? diamond : mark > 0.5 ? ring : 1.0;
	float ink = clamp(0.5 - outside / max(fwidth(outside), 0.0001), 0.0, 1.0);
	ALBEDO = mix(COLOR.rgb, vec3(1.0), ink * 0.88) * (0.86 + 0.3 * NORMAL.y);
	ROUGHNESS = 0.85;
	SPECULAR = 0.2;
}
