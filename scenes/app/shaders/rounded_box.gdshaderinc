// Bends a unit BoxMesh with an even number of subdivisions into a box with round edges.
// The middle cell of each side becomes the flat face, and the others the bevel.

void round_box(inout vec3 vertex, out vec3 normal, vec3 size, vec3 radius, float subdivisions) {
	float flat_part = 1.0 / (subdivisions + 1.0);
	vec3 way = sign(vertex) * max(abs(vertex) * 2.0 - flat_part, 0.0);
	vec3 outward = normalize(way);
	vertex = sign(vertex) * (size * 0.5 - radius) + outward * radius;
	normal = normalize(outward / radius);
}
