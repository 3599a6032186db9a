// Phong lighting from one lamp, up and to the left, with the walls' blue on the rim.
// The maze has no real light, which keeps it to one pass and its colours exact.

const vec3 LAMP = vec3(-0.38, 0.55, 0.74);
const vec3 HALFWAY = vec3(-0.204, 0.295, 0.933);

vec3 glossy(vec3 color, vec3 normal, float ambient, float shine) {
	float lit = max(dot(normal, LAMP), 0.0);
	float gleam = pow(max(dot(normal, HALFWAY), 0.0), 48.0);
	float rim = (1.0 - normal.z) * (1.0 - lit);
	return color * mix(ambient, 1.04, lit) + gleam * shine + vec3(0.0, 0.08, 0.3) * rim;
}
