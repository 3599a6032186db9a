// The dark floor, and the glow that the walls throw on it and into the void.
shader_type spatial;
render_mode unshaded;

uniform sampler2D plan : filter_linear, repeat_disable;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	vec3 map = texture(plan, UV).rgb;
	vec2 cell = floor(place + 0.5);
	float is_inside = smoothstep(0.06, 0.2, map.g);
	float checker = mod(cell.x + cell.y, 2.0);
	vec3 tiles = vec3(0.035, 0.04, 0.08) + vec3(0.035, 0.035, 0.06) * checker;
	vec3 halo = vec3(0.0, 0.05, 0.62) * map.b;
	ALBEDO = mix(halo, tiles, is_inside) + vec3(0.0, 0.07, 0.55) * map.r * map.r;
}
