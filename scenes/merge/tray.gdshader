// The board: a slab of navy glass with a socket for each tile, and its shadow.
shader_type spatial;
render_mode specular_disabled, depth_draw_never;

#include "res://scenes/merge/board.gdshaderinc"

uniform float side = 4.0;
uniform vec3 navy : source_color = vec3(0.08, 0.12, 0.37);
uniform vec3 rim : source_color = vec3(0.5, 0.6, 1.0);

varying vec2 place;

void vertex() {
	place = VERTEX.xz * (side * vec2(1.0, ROW) + 1.6);
	VERTEX.xz = place * vec2(1.0, STRETCH);
}

void fragment() {
	float pixel = fwidth(place.x);
	vec2 half_size = side * vec2(0.5, 0.5 * ROW) + 0.11;
	float face = outside(place, half_size, 0.3);
	float on_face = smoothstep(pixel, -pixel, face);
	float on_slab = smoothstep(pixel, -pixel, outside(place - vec2(0.0, 0.05), half_size + vec2(0.0, 0.05), 0.3));
	float shadow = smoothstep(0.45, -0.25, outside(place - vec2(0.08, 0.24), half_size, 0.4));

	vec2 cell = (fract(place / vec2(1.0, ROW) + side * 0.5) - 0.5) * vec2(1.0, ROW);
	float socket = smoothstep(0.02, -0.03, outside(cell - vec2(0.0, 0.03), vec2(0.44, 0.44), 0.18));
	vec3 color = navy * (0.85 - 0.3 * socket * step(face, -0.1));
	color = mix(color, rim, smoothstep(pixel, -pixel, -face - 0.022) * (0.5 - 0.3 * place.y / half_size.y));
	ALBEDO = mix(vec3(0.03, 0.02, 0.14), mix(navy * 0.6, color, on_face), on_slab);
	ALPHA = max(on_slab * 0.86, shadow * shadow * 0.55);
}

// More than the tiles get, or their shadows would be lost on so dark a board.
void light() {
	DIFFUSE_LIGHT += LIGHT_COLOR * ATTENUATION * 2.0;
}
