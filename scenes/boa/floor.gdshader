// A square of the floor, with the shadow and the glow that the walls throw on it.
shader_type spatial;
render_mode unshaded, world_vertex_coords;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/boa/light.gdshaderinc"
#include "res://scenes/boa/place.gdshaderinc"
#include "res://scenes/boa/plan.gdshaderinc"

uniform vec3 floor_color : source_color;
uniform vec3 tile_color : source_color;
uniform vec3 glow_color : source_color;
uniform vec3 edge_color : source_color;
uniform float seconds = 0.3;

varying vec2 at;

void vertex() {
	at = VERTEX.xz;
	VERTEX = mix(MODEL_MATRIX[3].xyz, VERTEX, ease_out(progress(INSTANCE_CUSTOM.x, seconds)));
	VERTEX.z *= pitch;
}

void fragment() {
	float pixel = fwidth(at.x);
	vec2 cell = floor(at + 0.5);
	vec2 in_cell = at - cell;
	float slab = length(max(abs(in_cell) - 0.35, 0.0)) - 0.12;
	float shade = 0.86 + 0.14 * mod(cell.x + cell.y, 2.0) - 0.14 * in_cell.y;
	if (place == GARDEN) {
		slab = length(max(abs(in_cell) - 0.16, 0.0)) - 0.24 + 0.015 * sin(atan(in_cell.y, in_cell.x) * 5.0 + hash(cell) * 9.0);
		shade *= 0.92 + 0.14 * hash(floor(at * 13.0));
	} else if (place == TEMPLE) {
		shade *= 1.0 + 0.2 * inside(abs(abs(in_cell.x) + abs(in_cell.y) - 0.3) - 0.025, pixel * 1.5);
	}
	vec3 color = mix(floor_color, tile_color * shade, inside(slab, pixel));
	float beside_wall = plan_at(at).r;
	color *= 1.0 - 0.55 * smoothstep(0.1, 0.6, plan_at(at - SHADOW_FALL * 1.6).r);
	color += glow_color * beside_wall * beside_wall * 2.2;
	color += lantern_light(at) * (0.5 + 0.35 * inside(slab, pixel)) + edge_color * ripple(at) * 0.22;
	ALBEDO = gloomy(color);
}
