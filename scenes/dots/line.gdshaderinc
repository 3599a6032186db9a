// A cylinder that lies along X and grows from one dot to the other.

#include "res://scenes/app/shaders/motion.gdshaderinc"

varying float along;
varying float across; // from -1 to 1, as the camera sees it
varying flat float is_latest;

void vertex() {
	along = VERTEX.y;
	is_latest = INSTANCE_CUSTOM.y;
	float grown = ease_out(progress(INSTANCE_CUSTOM.x, 0.22));
	VERTEX = vec3((VERTEX.y + 0.5) * grown - 0.5, vec2(-VERTEX.x, VERTEX.z) * (1.0 + 0.35 * is_latest));
	NORMAL = vec3(NORMAL.y, -NORMAL.x, NORMAL.z);
	vec3 seen = mat3(MODELVIEW_MATRIX) * NORMAL;
	vec2 way = normalize(MODELVIEW_MATRIX[0].xy);
	across = seen.x * way.y - seen.y * way.x;
}
