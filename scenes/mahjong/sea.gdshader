// What the terrace stands in: woven waves, raked sand or a pond. Ripples repeat the layout's outline.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/mahjong/place.gdshaderinc"

const float FAN = 0.95, RINGS = 4.0;

uniform vec3 deep : source_color;
uniform vec3 foam : source_color;
uniform sampler2D shore : filter_linear, repeat_disable; // the distance to the terrace
uniform vec4 shore_rect = vec4(0.0, 0.0, 1.0, 1.0);

varying vec2 spot;

// How far from the centre of the fan in this row that is nearest.
float from_fan(vec2 at, float row) {
	return length(vec2(mod(at.x + row, 2.0) - 1.0, at.y - row * 0.5));
}

// Each row of fans lies over the one behind it.
float fans(vec2 at) {
	float row = floor(at.y * 2.0);
	float front = from_fan(at, row + 2.0);
	float middle = from_fan(at, row + 1.0);
	return front < 1.0 ? front : middle < 1.0 ? middle : from_fan(at, row);
}

float line_at(float along, float width, float pixel) {
	return smoothstep(width + pixel, width - pixel, abs(fract(along) - 0.5));
}

void vertex() {
	vec3 world = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	spot = world.xz + vec2(LEAN * world.y, 0.0);
	// It lies behind everything, and the camera's far plane must not cut it.
	POSITION = PROJECTION_MATRIX * VIEW_MATRIX * vec4(world, 1.0);
	POSITION.z = CLIP_SPACE_FAR + 0.001;
}

void fragment() {
	float pixel = fwidth(spot.x);
	float away = textureLod(shore, (spot - shore_rect.xy) / shore_rect.zw, 0.0).r;
	float light = smoothstep(0.85, 0.05, length((SCREEN_UV - vec2(0.5, 0.54)) * vec2(0.9, 1.15)));
	vec3 color = mix(deep, mist, max(light * 0.85, smoothstep(1.6, 0.0, away) * light));
	vec3 plain = color;
	if (surface == WAVES) {
		float radius = fans(spot / FAN), open = smoothstep(1.3, 2.3, away);
		color *= 1.0 + open * (0.14 * radius - 0.1);
		float threads = open * line_at(radius * RINGS - 0.3, 0.06, pixel * RINGS);
		float rings = smoothstep(1.9, 0.3, away) * line_at(away * 2.4, 0.035, pixel * 2.4);
		color = mix(color, foam, threads * (0.03 + 0.13 * light) + 0.36 * rings);
	} else if (surface == SAND) {
		float furrow = away < 1.75 ? away * 4.0 : spot.y * 4.0 + 0.7 * sin(spot.x * 0.7);
		float slope = sin(TAU * furrow);
		float grains = fract(sin(dot(floor(spot * 40.0), vec2(12.9, 78.2))) * 437.5);
		color = mix(color, foam, (0.03 + 0.1 * light) * max(0.0, slope)) * (0.95 + 0.06 * slope + 0.08 * grains);
	} else if (surface == POND) {
		float rings = smoothstep(2.8, 0.2, away) * line_at(sqrt(away) * 3.4, 0.03, pixel * 2.0);
		vec2 cell = spot * vec2(0.5, 4.0);
		cell.x += sin(floor(cell.y) * 7.1) * 3.0;
		float chance = fract(sin(dot(floor(cell), vec2(12.9, 78.2))) * 437.5);
		float glint = smoothstep(0.5, 0.3, length((fract(cell) - 0.5) * vec2(1.0 + chance, 3.0))) * step(chance, 0.4);
		color = mix(color, foam, 0.4 * rings + 0.2 * glint * light * smoothstep(1.0, 2.6, away));
	}
	color = mix(color, plain, 0.7 * smoothstep(0.0, 0.03, beyond_area(SCREEN_UV))); // calm under the buttons
	ALBEDO = gloomy(color);
}
