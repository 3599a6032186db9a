// A cylinder that lies along X and grows from one dot to the other.
// INSTANCE_CUSTOM.y is 1 for a thick one: the latest line, or a ghost.

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/dots/shaders/light.gdshaderinc"

varying float along;
varying float across; // from -1 to 1, as the camera sees it
varying vec2 place;
varying flat float is_latest;

void vertex() {
	along = VERTEX.y;
	is_latest = INSTANCE_CUSTOM.y;
	float grown = ease_out(progress(INSTANCE_CUSTOM.x, 0.22));
	float width = (1.0 + 0.3 * is_latest) * step(0.001, grown);
	VERTEX = vec3((VERTEX.y + 0.5) * grown - 0.5, vec2(-VERTEX.x, VERTEX.z) * width);
	NORMAL = vec3(NORMAL.y, -NORMAL.x, NORMAL.z);
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
	vec3 seen = mat3(MODELVIEW_MATRIX) * NORMAL;
	vec2 way = normalize(MODELVIEW_MATRIX[0].xy);
	across = seen.x * way.y - seen.y * way.x;
}
