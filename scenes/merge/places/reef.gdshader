// Under the sea: shafts of light, bubbles, and weed on dunes. It brightens as Climb's floor rises.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/merge/places/place.gdshaderinc"

uniform vec3 shallows : source_color = vec3(0.02, 0.35, 0.49);
uniform vec3 depths : source_color = vec3(0.02, 0.13, 0.32);
uniform vec3 weed : source_color = vec3(0.02, 0.3, 0.33);
uniform vec3 coral : source_color = vec3(0.5, 0.18, 0.4);

void fragment() {
	vec2 at = in_window(SCREEN_UV, VIEWPORT_SIZE);
	float pixel = 1.0 / VIEWPORT_SIZE.y, high = 1.0 - exp(-0.16 * altitude);
	vec3 color = mix(shallows, depths, smoothstep(-0.6, 0.5, at.y - 0.3 * high));
	float slant = (at.x + 0.4) / (at.y + 1.3) + 0.04 * altitude;
	float shafts = smoothstep(0.1, 1.3, sin(slant * 19.0) + 0.6 * sin(slant * 43.0 + 1.0));
	color += vec3(0.05, 0.12, 0.11) * shafts * (1.0 - smoothstep(-0.5, 0.35, at.y));

	vec2 field = (at + vec2(0.0, 0.1 * altitude)) * 11.0;
	float luck = hash(floor(field));
	vec2 bubble = fract(field) - 0.3 - 0.4 * fract(luck * vec2(17.0, 43.0));
	float radius = 0.04 + 0.13 * fract(luck * 7.0), skin = length(bubble) - radius;
	float glint = within(length(bubble + radius * 0.4) - radius * 0.2, 11.0 * pixel);
	color += step(0.72, luck) * (0.2 * within(skin, 11.0 * pixel) * smoothstep(-0.05, 0.0, skin) + 0.35 * glint);

	for (float layer = 0.0; layer < 2.5 && at.y > -0.2; layer += 1.0) {
		float scale = 17.0 - 4.0 * layer, bed = 0.3 + 0.07 * layer + 0.025 * sin(at.x * 5.0 + layer * 2.4);
		float along = (at.x + 0.011 * sin(at.y * 34.0 + layer * 2.0 + altitude)) * scale + layer * 0.37;
		float tall = hash(vec2(floor(along), layer)), up = (bed - at.y) / (0.02 + tall * tall * (0.12 + 0.3 * abs(at.x)));
		float frond = (abs(fract(along) - 0.5) - 0.3 * sqrt(max(1.0 - up, 0.0))) / scale + step(1.0, up);
		vec3 plant = mix(fract(tall * 9.0) > 0.75 ? coral : weed, depths, 0.6 - 0.28 * layer) * (0.8 + 0.5 * up);
		color = mix(color, plant, within(frond, pixel));
		color = mix(color, depths * (1.25 - 0.25 * layer - 2.0 * (at.y - bed)), within(bed - at.y, pixel));
	}
	ALBEDO = finished(color, ground, 0.3, FRAGCOORD.xy);
}
