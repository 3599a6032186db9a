// A round braided rug on floorboards, with light from a window lying across both.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/merge/places/place.gdshaderinc"

uniform vec3 boards : source_color = vec3(0.36, 0.21, 0.13);
uniform vec3 wool : source_color = vec3(0.09, 0.26, 0.29);
uniform vec3 trim : source_color = vec3(0.25, 0.38, 0.36);
uniform vec3 sunlight : source_color = vec3(1.0, 0.8, 0.5);

void fragment() {
	float pixel = fwidth(ground.x);
	float plank = floor(ground.y / 0.8), along = ground.x / 4.5 + hash(vec2(plank, 3.0));
	float luck = hash(vec2(plank, floor(along)));
	vec3 color = boards * (0.8 + 0.3 * luck) * (1.0 - 0.2 * wood_grain(ground * 0.4 + luck * 9.0));
	float seam = min(0.8 * (0.5 - abs(fract(ground.y / 0.8) - 0.5)), 4.5 * (0.5 - abs(fract(along) - 0.5)));
	color *= 1.0 - 0.55 * within(seam - 0.012, pixel);

	vec2 on_rug = (ground - (slab.xy + slab.zw) * 0.5) * vec2(1.0, 1.12);
	float far = length(on_rug), coil = floor(far * 5.0), across = fract(far * 5.0) - 0.5;
	float braid = sin(atan(on_rug.y, on_rug.x) * coil * 6.0 + abs(across) * 9.0);
	vec3 rug = coil == 19.0 || coil == 22.0 || coil == 15.0 ? trim : wool * (1.0 + 0.14 * mod(coil, 2.0));
	rug *= 1.0 - 0.7 * across * across + 0.05 * braid;
	color *= 1.0 - 0.5 * within(far - 4.66, 0.1);
	color = mix(color, rug, within(far - 4.6, pixel));

	vec2 at = in_window(SCREEN_UV, VIEWPORT_SIZE);
	vec2 pane = vec2(at.x - 0.55 * at.y + 0.36 - 0.03 * altitude, at.y + 0.02);
	float sun = within(outside(abs(pane) - vec2(0.14, 0.21), vec2(0.125, 0.195), 0.01), 0.014);
	color *= (1.0 + 0.5 * sun * sunlight) * (1.08 - 0.55 * dot(at, at));
	ALBEDO = finished(color, ground, 0.65, FRAGCOORD.xy);
}
