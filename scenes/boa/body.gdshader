// A sphere of the snake. The data are where it glides from and its pattern; COLOR.a is how far
// along the snake it is.
shader_type spatial;
render_mode unshaded, world_vertex_coords;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/boa/gloss.gdshaderinc"

uniform float seconds = 0.2;
uniform float bulge = -2.0; // how far along the last meal is

varying vec2 place;
varying flat float pattern;

void vertex() {
	vec3 origin = MODEL_MATRIX[3].xyz;
	vec3 point = VERTEX - origin;
	vec3 ahead = MODEL_MATRIX[2].xyz;
	place = vec2(dot(point, MODEL_MATRIX[0].xyz), dot(point, ahead)) / max(dot(ahead, ahead), 0.001);
	pattern = INSTANCE_CUSTOM.w;
	point *= 1.0 + 0.28 * smoothstep(1.4, 0.0, abs(COLOR.a - bulge));
	point.xz += INSTANCE_CUSTOM.yz * (1.0 - progress(INSTANCE_CUSTOM.x, seconds));
	VERTEX = origin + point;
}

void fragment() {
	float diamond = abs(abs(place.x) + abs(place.y) * 0.8 - 0.16) - 0.05;
	float stripes = abs(abs(place.y) - 0.17) - 0.07;
	float outside = pattern > 1.5 ? stripes : pattern > 0.5 ? diamond : 1.0;
	float ink = clamp(0.5 - outside / max(fwidth(outside), 0.0001), 0.0, 1.0);
	vec3 dye = pattern > 1.5 ? vec3(0.5, 0.12, 0.0) : vec3(0.0, 0.6, 0.12);
	ALBEDO = glossy(mix(COLOR.rgb, dye, ink), normalize(NORMAL), 0.46, 0.7);
}
