// Light along a whole line: steady while it is about to clear, and a flare as it does.
// Its data is 1 if it is steady, and the line's length.
shader_type spatial;
render_mode unshaded, blend_add;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/tentrix/outline.gdshaderinc"

varying vec2 place;
varying flat float is_steady;
varying flat float half_length;
varying flat float t;

void vertex() {
	is_steady = INSTANCE_CUSTOM.y;
	half_length = INSTANCE_CUSTOM.z * 0.5;
	t = progress(INSTANCE_CUSTOM.x, 0.6);
	VERTEX.xz *= vec2(INSTANCE_CUSTOM.z + 3.0, 3.0) * max(is_steady, step(t, 0.999));
	place = VERTEX.xz;
}

void fragment() {
	float pixel = fwidth(place.x) + fwidth(place.y);
	float away = outside_box(place, vec2(half_length + 0.03, 0.56), 0.16);
	vec3 pale = mix(COLOR.rgb, vec3(1.0), 0.7);
	vec3 steady = pale * line(away, 0.022, pixel * 0.5) + COLOR.rgb * 0.6 * halo(away, away > 0.0 ? 0.8 : 0.2);

	float from_axis = length(vec2(max(abs(place.x) - half_length, 0.0), place.y));
	vec3 flare = COLOR.rgb * 0.8 * halo(from_axis, 1.4) + pale * halo(from_axis, 0.6 * (1.1 - t));
	ALBEDO = mix(flare * smoothstep(0.0, 0.15, t) * smoothstep(1.0, 0.4, t), steady, is_steady);
}
