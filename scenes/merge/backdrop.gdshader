// Violet dusk with ghosts of tiles in it. It lies under the board and fills any window.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/merge/board.gdshaderinc"

uniform vec3 top : source_color = vec3(0.13, 0.16, 0.56);
uniform vec3 middle : source_color = vec3(0.33, 0.2, 0.74);
uniform vec3 bottom : source_color = vec3(0.5, 0.15, 0.58);

varying vec2 place;

void vertex() {
	place = mat2(vec2(0.94, 0.34), vec2(-0.34, 0.94)) * vec2(VERTEX.x, VERTEX.z / STRETCH) * 0.8;
}

void fragment() {
	float down = SCREEN_UV.y + 0.25 * (SCREEN_UV.x - 0.5);
	vec3 color = mix(mix(top, middle, smoothstep(-0.1, 0.5, down)), bottom, smoothstep(0.5, 1.1, down));
	float luck = fract(dot(floor(place), vec2(0.7548777, 0.5698403)));
	float size = 0.1 + 0.3 * luck;
	float ghost = smoothstep(0.015, -0.015, outside(fract(place) - 0.5, vec2(size), size * 0.4));
	color += ghost * vec3(0.035, 0.04, 0.05) * fract(luck * 7.0);
	color *= 1.08 - 0.5 * dot(SCREEN_UV - 0.5, SCREEN_UV - 0.5);
	ALBEDO = color + (fract(dot(FRAGCOORD.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
