// A walnut workbench under a warm lamp.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/tentrix/light.gdshaderinc"

const vec3 WALNUT = vec3(0.4, 0.235, 0.125);
const float PLANK = 2.7;

vec3 ground(vec2 at, float near, float swell, float pixel) {
	float plank = floor(at.x / PLANK + 0.5);
	float own = chance(vec2(plank * 17.0, 3.0));
	vec2 within = vec2(at.x - plank * PLANK, (fract(at.y / 15.0 + own) - 0.5) * 15.0);
	float figure = wood(vec2(at.y * 0.45 + own * 30.0, at.x * 0.7));
	vec3 color = WALNUT * (0.72 + 0.26 * own + 0.26 * figure);
	float to_seam = min(PLANK * 0.5 - abs(within.x), abs(within.y));
	color *= 0.35 + 0.65 * smoothstep(0.02, 0.04 + pixel, to_seam) + 0.2 * smoothstep(0.12, 0.06, to_seam);
	float nail = length(abs(within) - vec2(0.8, 0.4));
	color = mix(color, vec3(0.62, 0.5, 0.3) * (1.0 - nail * 7.0), smoothstep(0.09 + pixel, 0.09, nail));
	return color * (0.26 + near * (0.85 + 0.5 * heat) + swell * 0.7);
}

#include "res://scenes/tentrix/place.gdshaderinc"
