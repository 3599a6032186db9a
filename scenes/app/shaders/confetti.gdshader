// A shard that flies, tumbles and shrinks. Its data is how far it goes, and how high.
shader_type spatial;
render_mode unshaded, world_vertex_coords;

#include "res://scenes/app/shaders/motion.gdshaderinc"

uniform float seconds = 0.8;

varying float shade;

vec3 turned(vec3 point, vec3 axis, float angle) {
	return mix(dot(axis, point) * axis, point, cos(angle)) + cross(axis, point) * sin(angle);
}

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, seconds);
	vec3 flight = INSTANCE_CUSTOM.yzw;
	vec3 axis = normalize(flight.zyx + 0.01);
	float angle = flight.x * 20.0 + t * 9.0;
	vec3 origin = MODEL_MATRIX[3].xyz;
	float size = smoothstep(0.0, 0.06, t) * smoothstep(1.0, 0.6, t);
	vec3 way = vec3(flight.x, 0.0, flight.z) * ease_out(t);
	way.y = flight.y * t * (3.2 - 2.9 * t);
	VERTEX = origin + way + turned(VERTEX - origin, axis, angle) * size;
	shade = 0.88 + 0.16 * turned(normalize(NORMAL), axis, angle).y;
}

void fragment() {
	ALBEDO = COLOR.rgb * shade;
}
