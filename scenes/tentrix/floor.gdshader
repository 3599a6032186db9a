// An empty socket, or the shadow that a slab casts on the ground. Its data is a `Decal` of table.py.
shader_type spatial;
render_mode unshaded, blend_premul_alpha;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/tentrix/light.gdshaderinc"
#include "res://scenes/tentrix/outline.gdshaderinc"

uniform vec4 socket : source_color;
uniform vec4 outline : source_color;
uniform float glow = 0.0;

varying vec2 place;
varying flat vec3 shadow; // half of its size, and how far it has come in
varying flat vec3 light;

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x + 0.15, 0.3);
	if (INSTANCE_CUSTOM.y > 0.5) {
		vec2 size = vec2(MODEL_MATRIX[0].x, MODEL_MATRIX[2].z / STRETCH);
		place = VERTEX.xz * (size + 3.0);
		VERTEX = vec3(place.x / size.x, -0.88, place.y / size.y);
		shadow = vec3(size * 0.5, t);
		light = neon.rgb * glow * (1.0 - dusk) * (0.16 + 0.55 * heat) * COLOR.a;
	} else {
		vec2 home = on_table(MODEL_MATRIX[3].xyz);
		place = VERTEX.xz;
		VERTEX *= ease_pop(t) * step(0.001, t);
		shadow = vec3(0.0);
		light = wave_color.rgb * wave_at(home) + lamp_color.rgb * lamp_at(home) * 0.35 * glow;
		light += neon.rgb * heat * 0.07 * glow * (1.0 - dusk);
	}
}

void fragment() {
	if (shadow.x > 0.0) {
		ALBEDO = light * halo(max(0.0, outside_box(place, shadow.xy, 0.4)), 1.5) * shadow.z;
		ALPHA = smoothstep(0.6, -0.3, outside_box(place - vec2(0.1, 0.15), shadow.xy, 0.4)) * 0.65 * shadow.z;
	} else {
		float pixel = fwidth(place.x);
		float away = outside(place, 0.455, 0.12);
		float inside = clamp(0.5 - away / pixel, 0.0, 1.0);
		// The far wall shades the hollow, and the near lip catches the light.
		float hollow = smoothstep(0.06, -0.1, outside(place - vec2(0.02, 0.1), 0.455, 0.12));
		float lip = line(away, 0.012, pixel) * (0.75 + place.y * 0.9) + halo(away, 0.2) * 0.25;
		vec3 edge = outline.rgb * outline.a * (1.0 - dusk * 0.6);
		ALBEDO = socket.rgb * mix(0.62, 1.0, hollow) * inside * socket.a + edge * lip + light * (inside * 0.55 + lip);
		ALPHA = inside * socket.a;
	}
}
