// The floor of the tray, with specks where lines can go. It alone takes the Sun's shadows.
shader_type spatial;
render_mode specular_disabled;

#include "res://scenes/dots/shaders/light.gdshaderinc"

uniform float row_depth = 1.2;
uniform vec3 floor_color : source_color = vec3(0.96, 0.93, 0.86);
uniform vec3 guide_color : source_color = vec3(0.8, 0.75, 0.66);
uniform float furrows = 1.0; // raked sand, or ripples
uniform float waviness = 0.0;

varying vec2 place;

void vertex() {
	place = board * 0.5 + VERTEX.xz * (board + 0.54);
	VERTEX.xz = place;
}

void fragment() {
	float pixel = fwidth(place.x);
	vec2 cell = place / vec2(1.0, row_depth), to_dot = abs(cell - round(cell));
	float furrow = sin((cell.y + waviness * sin(place.x * 2.6 + cell.y * 2.0)) * TAU * 5.0);
	vec3 color = floor_color * (1.0 + furrows * 0.022 * furrow * smoothstep(0.05, 0.02, pixel));

	float along = max(to_dot.x, to_dot.y);
	float speck = length(vec2(abs(fract(along * 6.0 + 0.5) - 0.5) / 6.0, min(to_dot.x, to_dot.y)));
	float is_guide = step(outside_tray(place), -0.2) * step(0.25, along);
	color = mix(color, guide_color, is_guide * smoothstep(pixel, -pixel, speck - 0.022));

	float by_bead = smoothstep(0.25, 0.06, length(cell - vec2(0.06, 0.04) - round(cell)));
	float by_frame = smoothstep(-0.3, 0.06, outside_tray(place - vec2(0.05, 0.08)));
	color *= mix(vec3(1.0), shade_color, 0.9 * by_bead * by_bead + 0.5 * by_frame * by_frame);
	ALBEDO = mix(color, light_color, 0.16 * gleam_at(place));
	ALPHA_SCISSOR_THRESHOLD = 0.5;
	ALPHA = step(outside_tray(place), 0.06);
}
