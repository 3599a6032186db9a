// Light along a whole line: steady (data 1) while it is about to clear, and a flare as it does.
shader_type spatial;
render_mode unshaded, blend_add;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/tentrix/outline.gdshaderinc"

varying vec2 place;
varying flat float is_steady;
varying flat float t;

void vertex() {
	is_steady = INSTANCE_CUSTOM.y;
	t = progress(INSTANCE_CUSTOM.x, 0.6);
	VERTEX.xz *= vec2(12.0, 3.0) * max(is_steady, step(t, 0.999));
	place = VERTEX.xz;
}

void fragment() {
	float pixel = fwidth(place.x);
	float away = outside(vec2(max(abs(place.x) - 4.5, 0.0), place.y), 0.5, 0.14);
	vec3 pale = mix(COLOR.rgb, vec3(1.0), 0.7);
	vec3 steady = pale * (line(away, 0.03, pixel) + 0.14 * step(away, 0.0));
	steady += COLOR.rgb * 0.6 * glow(away, away > 0.0 ? 0.8 : 0.2);

	float from_axis = length(vec2(max(abs(place.x) - 4.6, 0.0), place.y));
	vec3 flare = COLOR.rgb * 0.7 * glow(from_axis, 1.4) + pale * glow(from_axis, 0.45 * (1.1 - t));
	ALBEDO = mix(flare * smoothstep(0.0, 0.15, t) * smoothstep(1.0, 0.4, t), steady, is_steady);
}
