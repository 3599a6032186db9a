// A picture with round corners, which a short film covers while `played` goes from 0 to 1.
shader_type canvas_item;

const float SIDE = 5.0; // the film is a square sheet of frames

uniform sampler2D film : filter_linear, repeat_disable;
uniform float played = 0.0;
uniform vec2 extent = vec2(100.0);
uniform float radius = 11.0;

varying vec2 place;

void vertex() {
	place = VERTEX;
}

vec3 frame(float number, vec2 uv) {
	return textureLod(film, (vec2(mod(number, SIDE), floor(number / SIDE)) + clamp(uv, 0.005, 0.995)) / SIDE, 0.0).rgb;
}

void fragment() {
	float shown = smoothstep(0.0, 0.06, played) * (1.0 - smoothstep(0.92, 1.0, played));
	if (shown > 0.0) {
		float at = played * (SIDE * SIDE - 1.0);
		COLOR.rgb = mix(COLOR.rgb, mix(frame(floor(at), UV), frame(ceil(at), UV), fract(at)), shown);
	}
	vec2 past = abs(place - extent * 0.5) - extent * 0.5 + radius;
	float outside = length(max(past, 0.0)) - radius;
	COLOR.a *= clamp(0.5 - outside / max(fwidth(outside), 0.001), 0.0, 1.0);
}
