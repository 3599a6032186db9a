// What a block does to the floor under it: a contact shadow, and around that a spill of its colour.
shader_type spatial;
render_mode unshaded, blend_premul_alpha;

#include "res://scenes/tentrix/arrival.gdshaderinc"
#include "res://scenes/tentrix/outline.gdshaderinc"

uniform float glow = 0.0;
uniform float darkness = 0.7;
uniform float softness = 0.14;

varying vec2 place;
varying flat vec3 spill;

void vertex() {
	place = VERTEX.xz * 2.1;
	VERTEX = arrived(vec3(place.x, 0.01, place.y), MODEL_MATRIX, INSTANCE_CUSTOM);
	spill = mix(COLOR.rgb, gold.rgb, gilding) * COLOR.a * glow * (1.0 - dusk) * (0.3 + 0.15 * heat);
}

void fragment() {
	float shade = smoothstep(softness, -softness, outside(place - vec2(0.04, 0.08), 0.47, 0.15));
	ALBEDO = spill * halo(max(0.0, outside(place, 0.3, 0.2)), 0.75) * 1.6 * (1.0 - shade * 0.5);
	ALPHA = shade * darkness;
}
