// The light that all of Boa's shaders share. The maze has no real lamp, which keeps it to one
// pass and its colours exact. Directions are in the camera's space.

uniform float pitch = 1.0; // a row's depth; a cell is one unit wide
uniform vec3 shade_color : source_color;
uniform vec3 rim_color : source_color;
uniform vec3 lantern_color : source_color;
uniform vec3 chain_color : source_color;
uniform vec2 lantern; // the cell over which the snake's light hangs
uniform float heat = 0.0; // how long the chain is, from 0 to 1
uniform float gloom = 0.0; // 1 when the round is lost
uniform float wave = -9.0; // how far the ripple of a win has spread from the lantern

const vec3 SUN = vec3(-0.38, 0.6, 0.7);
const vec3 HALFWAY = vec3(-0.206, 0.325, 0.923);
const vec2 SHADOW_FALL = vec2(0.1, 0.1);

vec3 glossy(vec3 color, vec3 normal, float shine) {
	float lit = smoothstep(-0.1, 0.95, dot(normal, SUN));
	float gleam = smoothstep(0.955, 0.99, dot(normal, HALFWAY));
	float edge = 1.0 - normal.z;
	return color * mix(shade_color, vec3(1.03), lit) + gleam * shine + rim_color * edge * edge;
}

vec3 lantern_light(vec2 at) {
	vec2 away = at - lantern;
	float near = 1.0 / (1.0 + dot(away, away) * (0.45 - 0.25 * heat));
	return mix(lantern_color, chain_color * 0.6, heat) * near * near * (1.0 - gloom);
}

float ripple(vec2 at) {
	return smoothstep(2.0, 0.0, abs(distance(at, lantern) - wave));
}

vec3 gloomy(vec3 color) {
	return mix(color, vec3(dot(color, vec3(0.2, 0.3, 0.2))) * 0.6 + color * 0.25, gloom);
}

// 1 inside a shape and 0 outside, blurred over a pixel. `outside` is the distance from its edge.
float inside(float outside, float pixel) {
	return clamp(0.5 - outside / pixel, 0.0, 1.0);
}
