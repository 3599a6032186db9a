// The colour of the snake's skin, which a win gilds and a loss drains.

uniform vec3 snake_color : source_color;
uniform vec3 marking_color : source_color;
uniform vec3 gold_color : source_color;
uniform float gilding = 0.0; // how far behind the head the gold of a new best has come
uniform float pallor = 0.0; // and the grey of a loss

vec3 dyed(vec3 color, float behind) {
	float brightness = max(color.r, max(color.g, color.b));
	color = mix(color, gold_color * (0.25 + 0.75 * brightness), clamp(gilding - behind, 0.0, 1.0));
	return mix(color, vec3(0.5, 0.56, 0.58) * brightness + color * 0.16, clamp(pallor - behind, 0.0, 1.0));
}
