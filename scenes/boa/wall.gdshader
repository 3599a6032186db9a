// A quarter of a wall, or a piece of the maze's outer edge. The data is the number of its shape.
// UV.y is how far in from the wall's face a vertex lies.
shader_type spatial;
render_mode unshaded, world_vertex_coords;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/boa/light.gdshaderinc"
#include "res://scenes/boa/place.gdshaderinc"

uniform vec3 wall_color : source_color;
uniform vec3 side_color : source_color;
uniform vec3 edge_color : source_color;
uniform float seconds = 0.4;

varying vec3 at;
varying float inward;
varying float upness;
varying vec3 light;

void vertex() {
	vec3 origin = MODEL_MATRIX[3].xyz;
	at = mix(origin, VERTEX, step(abs(UV.x - INSTANCE_CUSTOM.y), 0.5));
	inward = UV.y;
	upness = NORMAL.y;
	float swell = ripple(at.xz);
	light = lantern_light(at.xz) + edge_color * swell * 0.5;
	float risen = progress(INSTANCE_CUSTOM.x, seconds);
	VERTEX = mix(origin, at, min(risen * 4.0, 1.0));
	VERTEX.y *= ease_pop(risen) + 0.9 * swell * step(0.0, at.y);
	VERTEX.z *= pitch;
}

vec3 neon(vec2 in_cell, float pixel) {
	float glow = smoothstep(0.26, 0.04, inward);
	float to_seam = 0.5 - max(abs(in_cell.x), abs(in_cell.y));
	vec3 top = wall_color * (0.66 + 0.34 * glow - 0.3 * in_cell.y - 0.14 * in_cell.x);
	top += edge_color * (glow * glow * 0.24 + 0.1 * smoothstep(0.1, -0.5, in_cell.y));
	top *= 1.0 - 0.45 * smoothstep(0.02 + pixel, 0.0, to_seam);
	vec3 side = side_color * smoothstep(-1.3, 0.5, at.y) + edge_color * 0.2 * smoothstep(0.1, 0.42, at.y);
	side += edge_color * 0.3 * inside(abs(at.y + 0.3) - 0.02, pixel * 2.0);
	float tube = inside(abs(inward - 0.038) - 0.026, fwidth(inward) + 0.001);
	return mix(mix(side, top, smoothstep(0.2, 0.5, upness)), edge_color, tube);
}

vec3 hedge(vec3 normal, float pixel) {
	vec2 on_face = vec2(at.x, at.z * pitch - at.y * 0.6);
	vec3 color = mix(side_color, wall_color, smoothstep(0.1, 0.9, upness)) * 0.72;
	for (int layer = 0; layer < 2; layer++) {
		vec3 leaf = spots(mat2(vec2(0.8, 0.6), vec2(-0.6, 0.8)) * on_face * 4.6 + float(layer) * 7.5, 0.2);
		vec3 green = mix(side_color, wall_color, 0.3 + 0.7 * upness) * (0.8 + 0.3 * leaf.z + 0.14 * float(layer));
		color = mix(color, green * (1.0 - 0.5 * leaf.y), inside(length(leaf.xy) - 0.4, pixel * 6.0));
	}
	vec3 flower = spots(on_face * 1.7, 0.6);
	float petals = length(flower.xy) - 0.11 - 0.03 * cos(5.0 * atan(flower.y, flower.x));
	vec3 bloom = mix(edge_color, vec3(1.0, 0.85, 0.3), inside(length(flower.xy) - 0.045, pixel * 2.0));
	color = mix(color, bloom, inside(petals, pixel * 2.0) * step(0.8, flower.z) * step(0.1, inward));
	vec3 bank = vec3(0.3, 0.25, 0.2) * (0.9 + at.y + 0.25 * hash(floor(on_face * vec2(2.5, 7.0))));
	return mix(color, bank, inside(at.y + 0.02, pixel * 2.0)) * (0.66 + 0.44 * dot(normal, SUN));
}

vec3 sandstone(vec2 in_cell, vec3 normal, float pixel) {
	bool is_top = upness > 0.5;
	vec2 course = is_top ? at.xz + 0.5 : vec2(at.x * 2.0 + floor(at.y * 4.0) * 0.5, at.y * 4.0);
	vec2 in_block = fract(course) - 0.5;
	float joint = smoothstep(is_top ? 0.455 : 0.4, 0.5, max(abs(in_block.x), abs(in_block.y)));
	vec3 stone = (is_top ? wall_color : side_color) * (0.88 + 0.16 * hash(floor(course)));
	stone *= 1.0 - 0.06 * hash(floor(at.xz * 22.0)) - 0.4 * joint;
	float carving = abs(abs(in_cell.x) + abs(in_cell.y) - 0.17) - 0.03;
	stone *= 1.0 - 0.22 * inside(carving, pixel * 2.0) * step(0.2, inward);
	stone = mix(stone, edge_color, 0.6 * inside(abs(inward - 0.05) - 0.03, pixel));
	return stone * (0.6 + 0.48 * dot(normal, SUN)) * smoothstep(-1.6, 0.2, at.y);
}

void fragment() {
	vec2 in_cell = fract(at.xz + 0.5) - 0.5;
	float pixel = fwidth(at.x) + 0.0001;
	vec3 normal = normalize(NORMAL);
	vec3 color;
	if (place == VOID) {
		color = neon(in_cell, pixel);
	} else if (place == GARDEN) {
		color = hedge(normal, pixel);
	} else if (place == TEMPLE) {
		color = sandstone(in_cell, normal, pixel);
	} else {
		color = mix(mix(side_color, wall_color, step(0.3, upness)), edge_color, inside(abs(inward - 0.05) - 0.04, pixel));
	}
	ALBEDO = gloomy(color + light * (1.3 - upness * 0.9));
}
