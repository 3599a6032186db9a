// What the stones, the terrace and the sea share: measures, the skin's air, and the stacks' shade.

const vec3 SIZE = vec3(1.0, 0.4, 1.28); // of a stone
const float LEAN = 0.26;
const float STEPS_A_LAYER = 32.0; // in the map of heights
// The shadow of one layer, on a full table and on an empty one.
const vec2 FIRST_SHADOW = vec2(0.15, 0.21), LAST_SHADOW = vec2(0.23, 0.14);

const int WAVES = 0, SAND = 1, POND = 2;

uniform int surface = 0; // what the terrace stands in
uniform float rise = 0.5; // a height of 1 shows this much further up the table
uniform vec3 mist : source_color; // what low and far things fade into
uniform vec3 trim : source_color; // gilding and lamplight
uniform float gloom = 0.0; // 1 once the round is lost or stuck
uniform float evening = 0.0; // the share of the stones taken: the sun moves on, and windows light up
uniform float sweep = 1.0; // a band of light crosses the table as this runs from 0 to 1
uniform float triumph = 0.0; // gilds the floor from its middle outwards

// The layers over each half stone: red now, green before the last change, and blue at the deal.
uniform sampler2D heights : filter_linear, repeat_disable, hint_default_black;
uniform vec4 heights_rect = vec4(0.0, 0.0, 1.0, 1.0);
uniform float settling = 1.0; // from green to red

float layers_at(vec2 ground) {
	vec2 both = textureLod(heights, (ground - heights_rect.xy) / heights_rect.zw, 0.0).rg;
	return mix(both.g, both.r, settling) * 255.0 / STEPS_A_LAYER;
}

// How deep in the shade of higher stones a point lies, from 0 to 1. `layers` is its own height.
// A shadow grows with its stack, and a smaller one shows round the edges that lean over.
float shade_at(vec2 ground, float layers) {
	vec2 reach = mix(FIRST_SHADOW, LAST_SHADOW, evening);
	float near = clamp(layers_at(ground - reach) - layers, 0.0, 1.0);
	float far = clamp(layers_at(ground - 2.6 * reach) - layers - 0.5, 0.0, 1.5);
	float leaning = clamp(layers_at(ground + SIZE.y * vec2(LEAN, rise) + 0.03) - layers, 0.0, 1.0);
	return 1.0 - (1.0 - smoothstep(0.0, 1.0, near)) * (1.0 - 0.35 * far) * (1.0 - 0.9 * leaning);
}

float swept(vec2 ground) {
	vec2 share = (ground - heights_rect.xy) / heights_rect.zw;
	return smoothstep(0.16, 0.0, abs(0.5 * (share.x + share.y) - (1.4 * sweep - 0.2)));
}

vec3 gloomy(vec3 color) {
	return mix(color, mix(mist, vec3(dot(color, vec3(0.3))), 0.75), 0.55 * gloom);
}

// Past the part of the window that the board may fill, a zoomed table fades so buttons stay legible.
uniform vec4 area = vec4(0.0, 0.0, 1.0, 1.0);
uniform float zoomed = 0.0;

float beyond_area(vec2 screen) {
	vec2 beyond = max(area.xy - screen, screen - area.zw);
	return max(beyond.x, beyond.y);
}

float veil_at(vec2 screen) {
	return 0.92 * zoomed * smoothstep(-0.002, 0.022, beyond_area(screen));
}
