// A block comes to its place from elsewhere. Its data is the offset and scale that it starts with.

#include "res://scenes/app/shaders/motion.gdshaderinc"

uniform float arrival_seconds = 0.14;

// Takes and gives world positions. A block that starts from nothing pops in.
vec3 arrived(vec3 vertex, vec3 origin, vec4 custom) {
	float t = progress(custom.x, arrival_seconds);
	float way = custom.w == 0.0 ? ease_pop(t) : ease_out(t);
	vec3 offset = vec3(custom.y, 0.0, custom.z) * (1.0 - way);
	return origin + offset + (vertex - origin) * mix(custom.w, 1.0, way);
}
