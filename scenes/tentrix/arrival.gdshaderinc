// A block comes to its place from elsewhere. Its data is the offset and scale that it starts with.

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/tentrix/light.gdshaderinc"

uniform float arrival_seconds = 0.14;
uniform float pop_seconds = 0.3;

// Takes and gives a vertex of the block's own mesh. A block that starts from nothing pops in.
vec3 arrived(vec3 vertex, mat4 model, vec4 custom) {
	float way = custom.w == 0.0
		? ease_pop(progress(custom.x, pop_seconds))
		: ease_out(progress(custom.x, arrival_seconds));
	vec3 offset = vec3(custom.y, 0.0, custom.z) * (1.0 - way) / max(model[0].x, 0.001);
	return offset + vertex * max(0.0, mix(custom.w, 1.0, way));
}
