// Clear water over rippled sand. The net of light on it stirs with each move.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/tentrix/light.gdshaderinc"

const vec3 DEEP = vec3(0.0, 0.09, 0.19);
const vec3 SHALLOW = vec3(0.0, 0.45, 0.52);

vec3 ground(vec2 at, float near, float swell, float pixel) {
	vec2 bent = at + sin(at.yx * 0.9 + wave * TAU) * 0.4 + sin(at.yx * 2.1 + 1.7) * 0.16 + swell * 0.5;
	vec3 waves = sin(vec3(bent.x * 1.9, dot(bent, vec2(-0.9, 1.7)), dot(bent, vec2(-1.05, -1.55))));
	float net = pow(1.0 - abs(waves.x + waves.y + waves.z) / 3.0, 9.0);
	float sand = sin(at.y * 5.0 + sin(at.x * 1.3) * 2.0) * 0.04;
	vec3 sun = mix(vec3(0.45, 0.95, 0.9), neon.rgb, heat);
	return mix(DEEP, SHALLOW, near * near) * (1.0 + sand) + sun * net * near * (0.16 + 0.3 * heat + swell);
}

#include "res://scenes/tentrix/place.gdshaderinc"
