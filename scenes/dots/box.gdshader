// A matte rounded cube that pops up. Its mark tells the owner without colour: a ring or a diamond.
shader_type spatial;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/rounded_box.gdshaderinc"

uniform vec3 size = vec3(0.74, 0.24, 0.72);
uniform vec3 radius = vec3(0.17, 0.085, 0.17);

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

float mark_at(vec2 point) {
	float ring = abs(length(point) - 0.11) - 0.027;
	float diamond = length(max(abs(vec2(point.x + point.y, point.x - point.y)) * 0.707 - 0.08, 0.0)) - 0.028;
	float outside = mark > 1.5 ? diamond : mark > 0.5 ? ring : 1.0;
	return clamp(0.5 - outside / max(fwidth(outside), 0.0001), 0.0, 1.0);
}

void fragment() {
	vec3 pale = mix(COLOR.rgb, vec3(1.0, 0.98, 0.85), 0.34), deep = COLOR.rgb * COLOR.rgb * 0.8;
	vec3 color = mix(COLOR.rgb, pale, smoothstep(0.4, -0.7, place.x * 0.5 + place.y));
	color = mix(color, pale, smoothstep(0.45, 0.85, dot(NORMAL.xy, vec2(-0.5, 0.86))));
	color = mix(color, deep, 0.75 * smoothstep(0.0, 0.9, dot(NORMAL.xy, vec2(0.45, -0.89))));
	color = mix(color, deep, 0.45 * mark_at(place - vec2(0.006, 0.02)));
	ALBEDO = mix(color, vec3(1.0), 0.95 * mark_at(place));
	ROUGHNESS = 0.85;
	SPECULAR = 0.2;
}
