// The board's body, the bed of its sockets, or a pad. Its data is a `Slab` of table.py.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/rounded_box.gdshaderinc"
#include "res://scenes/tentrix/light.gdshaderinc"

uniform vec4 body : source_color;
uniform vec4 bed : source_color;
uniform float grain = 0.0;

varying vec3 facing;
varying vec3 place; // on the table, and the height
varying flat int kind;

void vertex() {
	kind = int(INSTANCE_CUSTOM.y + 0.5);
	vec3 scale = max(vec3(MODEL_MATRIX[0].x, 1.0, MODEL_MATRIX[2].z / STRETCH), 0.001);
	float height = kind == 0 ? 0.85 : kind == 1 ? 0.1 : 0.5;
	vec3 radius = kind == 0 ? vec3(0.26, 0.2, 0.26) : kind == 1 ? vec3(0.1, 0.05, 0.1) : vec3(0.3, 0.1, 0.3);
	vec3 point = VERTEX;
	vec3 normal;
	round_box(point, normal, vec3(scale.x, height, scale.z), radius, 6.0);
	facing = normal;
	point.y -= height * 0.5 + (kind == 0 ? 0.03 : 0.005);
	place = vec3(on_table(MODEL_MATRIX[3].xyz) + point.xz, point.y);
	point.y -= 0.9 * (1.0 - ease_out(progress(INSTANCE_CUSTOM.x, 0.25))); // it rises from the ground
	VERTEX = point / scale;
}

void fragment() {
	vec3 normal = normalize(facing);
	float lit = dot(normal, vec3(-0.35, 0.75, -0.56));
	float power = 1.0 - dusk * 0.75;
	float edge = smoothstep(0.995, 0.93, normal.y);
	vec3 color = body.rgb * (0.68 + 0.4 * lit) * (1.0 + place.z * 0.15);
	color += mix(body.rgb, vec3(1.0), 0.5) * pow(max(0.0, dot(normal, vec3(0.0, 0.77, 0.64))), 28.0) * 0.3;
	if (kind == 0) {
		color = mix(color, neon.rgb * (0.6 + 0.4 * lit), power * heat * 0.85 * neon.a);
		float strip = smoothstep(0.09, 0.04, abs(place.z + 0.48)) * neon.a;
		color = mix(color, neon.rgb, strip * power * (0.6 + 0.4 * heat));
	} else if (kind == 1) {
		color = mix(bed.rgb, mix(neon.rgb, vec3(1.0), heat * 0.35) * power * (0.75 + 0.25 * heat), edge);
	} else {
		color = mix(mix(bed.rgb, body.rgb, 0.09), color * 0.85, edge);
	}
	color *= 1.0 + grain * (kind == 0 ? 1.0 : 0.4 + 0.6 * edge) * (wood(place.xy + place.z) - 0.5);
	ALBEDO = color + (wave_color.rgb * wave_at(place.xy) * 0.6 + lamp_color.rgb * lamp_at(place.xy) * 0.12);
}
