// An arrow, a spreading ring or rising points. The data are which, the points and their digits.
shader_type spatial;
render_mode unshaded, depth_test_disabled;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/digits.gdshaderinc"

uniform float pitch = 1.0;
uniform float seconds = 0.8;

const int PLUS = 15;

varying vec2 place;
varying flat vec4 mark;

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, seconds);
	mark = vec4(INSTANCE_CUSTOM.yzw, t);
	place = VERTEX.xz;
	if (mark.x > 0.5) {
		VERTEX *= step(0.001, t) * step(t, 0.999);
	}
	if (mark.x > 1.5) {
		VERTEX *= ease_pop(min(t * 4.0, 1.0));
		VERTEX.z -= 0.36 + 0.25 * ease_out(t);
	}
	vec3 origin = MODEL_MATRIX[3].xyz;
	vec3 point = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz + vec3(0.0, 0.0, origin.z * (pitch - 1.0));
	POSITION = PROJECTION_MATRIX * VIEW_MATRIX * vec4(point, 1.0);
}

float points_ink(vec2 at) {
	float count = mark.z + 1.0;
	float column = floor(at.x / 0.6 + count * 0.5);
	int digit = int(mod(floor((mark.y + 0.5) / pow(10.0, mark.z - column)), 10.0));
	vec2 within = vec2(at.x - (column + 0.5 - count * 0.5) * 0.6, at.y);
	return glyph_ink(column < 0.5 ? PLUS : digit, within, at) * step(0.0, column) * step(column, mark.z);
}

void fragment() {
	float t = mark.w;
	float pixel = fwidth(place.x) + fwidth(place.y);
	vec2 arm = vec2(abs(place.x), place.y - 0.14);
	float chevron = length(arm - vec2(1.0, -1.0) * clamp((arm.x - arm.y) * 0.5, 0.0, 0.24)) - 0.085;
	float ring = abs(length(place) - mix(0.14, 0.46, ease_out(t))) - 0.03 * (1.0 - t);
	float outside = mark.x < 0.5 ? chevron : ring;
	float ink = clamp(0.5 - outside / pixel * 2.0, 0.0, 1.0);
	float shadow = mark.x < 0.5 ? smoothstep(0.09, 0.02, outside) : 0.0;
	float digits_ink = points_ink(place * 3.0);
	float digits_shadow = points_ink(place * 3.0 - vec2(0.04, 0.07));
	ink = mark.x > 1.5 ? digits_ink : ink;
	float cover = max(ink, 0.8 * (mark.x > 1.5 ? digits_shadow : shadow));
	ALBEDO = COLOR.rgb * ink / max(cover, 0.001);
	ALPHA = COLOR.a * cover * (mark.x > 0.5 ? smoothstep(1.0, 0.6, t) : 1.0);
}
