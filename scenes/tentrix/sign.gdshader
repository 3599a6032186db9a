// A digit or a picture. Its data is a `Sign` plus a `Motion` of signs.py, and the way that it flies.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/digits.gdshaderinc"
#include "res://scenes/tentrix/light.gdshaderinc"

uniform sampler2D pictures : source_color, filter_linear_mipmap, repeat_disable;

varying flat int glyph;
varying flat float fade;

void vertex() {
	int code = int(INSTANCE_CUSTOM.y + 0.5);
	int motion = code / 32;
	float start = INSTANCE_CUSTOM.x;
	glyph = code % 32;
	fade = COLOR.a;
	if (motion == 0) {
		VERTEX *= ease_pop(progress(start, 0.3)) * step(start, clock);
	} else if (motion == 1) {
		float t = progress(start, 1.1);
		fade *= smoothstep(1.0, 0.8, t);
		VERTEX *= ease_pop(min(1.0, t * 4.0)) * step(t, 0.999);
		VERTEX.z -= 0.25 * ease_out(t);
	} else if (motion == 2) {
		float t = progress(start, 0.7);
		float way = smoothstep(0.3, 1.0, t);
		VERTEX *= (1.0 + 0.5 * smoothstep(0.0, 0.25, t) - way) * step(t, 0.999);
		VERTEX.xz += INSTANCE_CUSTOM.zw * vec2(way * way, way);
		VERTEX.yz += vec2(1.0, LEAN) * 1.5 * step(0.001, t);
	} else {
		float t = progress(start, 0.3);
		fade *= 1.0 - t * t;
		VERTEX *= (1.0 + 0.8 * ease_out(t)) * step(t, 0.999);
	}
}

void fragment() {
	vec2 at = UV - 0.5;
	float ink = glyph_ink(glyph, at, at);
	float shade = min(1.0, 3.0 * glyph_ink(glyph, at - vec2(0.0, 0.03), at * 7.0));
	vec3 face = mix(vec3(1.0), COLOR.rgb, smoothstep(-0.25, 0.2, at.y));
	vec4 digit = vec4(mix(vec3(0.03, 0.03, 0.14), face, ink), max(ink, shade * 0.95));
	vec2 cell = vec2(float(glyph % 4), float(glyph / 4 - 4));
	vec4 picture = texture(pictures, (cell + UV) / vec2(4.0, 3.0), -0.4) * vec4(COLOR.rgb, 1.0);
	vec4 shown = glyph < 16 ? digit : picture;
	ALBEDO = shown.rgb;
	ALPHA = shown.a * fade;
}
