// A dashed outline on the floor of a box that has three sides, in the colour of who can take it.
shader_type spatial;
render_mode unshaded, depth_draw_never;

#include "res://scenes/app/shaders/motion.gdshaderinc"

void vertex() {
	VERTEX *= ease_pop(progress(INSTANCE_CUSTOM.x, 0.3));
}

void fragment() {
	vec2 place = UV - 0.5, past = abs(place) - 0.19;
	float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - 0.12;
	float pixel = fwidth(place.y);
	float dash = smoothstep(-0.5, -0.1, cos(atan(place.y, place.x) * 12.0));
	float outline = dash * smoothstep(pixel, -pixel, abs(outside) - 0.016);
	ALBEDO = COLOR.rgb;
	ALPHA = max(0.9 * outline, 0.24 * smoothstep(pixel, -pixel, outside));
}
