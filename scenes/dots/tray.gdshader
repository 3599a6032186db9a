// The ground under the board: a pale card in raked sand, with faint specks where lines can go.
shader_type spatial;
render_mode specular_disabled;

uniform vec2 boxes = vec2(5.0);
uniform vec3 ground : source_color = vec3(0.941);
uniform vec3 card : source_color = vec3(0.985, 0.975, 0.96);
uniform vec3 guide : source_color = vec3(0.85, 0.84, 0.82);

const float RAKED = 1.5; // how far the grooves go from the card

varying vec2 place;

float outside_card(vec2 point) {
	vec2 past = abs(point) - boxes * 0.5 - 0.08;
	return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - 0.34;
}

void vertex() {
	VERTEX.xz *= boxes + 0.84 + 2.0 * RAKED;
	place = VERTEX.xz;
}

void fragment() {
	float pixel = fwidth(place.x);
	float shade = smoothstep(0.34, -0.14, outside_card(place - vec2(0.02, 0.11)));
	vec3 around = ground * (1.0 - vec3(0.15, 0.16, 0.18) * shade * shade);
	float away = outside_card(place - vec2(0.0, 0.05));
	float groove = smoothstep(0.012 + pixel, 0.0, abs(fract(away * 4.0 + 0.5) - 0.5) / 4.0);
	around -= vec3(0.075, 0.08, 0.09) * groove * step(0.1, away) * smoothstep(RAKED - 0.1, -0.4, away);
	around = mix(around, card * 0.9, smoothstep(pixel, -pixel, outside_card(place - vec2(0.0, 0.06))));
	float on_card = smoothstep(pixel, -pixel, outside_card(place));

	vec2 to_dot = abs(fract(place + boxes * 0.5 + 0.5) - 0.5);
	float along = max(to_dot.x, to_dot.y);
	float speck = length(vec2(abs(fract(along * 6.0 + 0.5) - 0.5) / 6.0, min(to_dot.x, to_dot.y)));
	vec2 inside = step(abs(place), boxes * 0.5 + 0.05);
	float is_guide = inside.x * inside.y * step(0.25, along);
	vec3 color = mix(card, guide, is_guide * smoothstep(pixel, -pixel, speck - 0.02));
	vec2 to_bead = place + boxes * 0.5 - vec2(0.015, 0.03);
	float near_bead = smoothstep(0.27, 0.02, length(to_bead - round(to_bead)));
	color *= 1.0 - vec3(0.24, 0.25, 0.26) * near_bead * near_bead;
	ALBEDO = color * sqrt(on_card);
	EMISSION = around * sqrt(1.0 - on_card); // unlit, so that it meets the background without a seam
}
