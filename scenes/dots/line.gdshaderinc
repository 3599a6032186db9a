// A cylinder that lies along X and grows from one dot to the other.

#include "res://scenes/app/shaders/motion.gdshaderinc"

varying float along;
varying flat float is_latest;

void vertex() {
	along = VERTEX.y;
	is_latest = INSTANCE_CUSTOM.y;
	float grown = ease_out(progress(INSTANCE_CUSTOM.x, 0.22));
	VERTEX = vec3((VERTEX.y + 0.5) * grown - 0.5, -VERTEX.x, VERTEX.z);
	NORMAL = vec3(NORMAL.y, -NORMAL.x, NORMAL.z);
}
