// One glyph of the points that a clear has won. It pops up, rises and fades.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/digits.gdshaderinc"

varying flat int glyph;
varying flat float fade;

void vertex() {
	glyph = int(INSTANCE_CUSTOM.y + 0.5);
	float t = progress(INSTANCE_CUSTOM.x, 1.0);
	fade = smoothstep(1.0, 0.75, t);
	VERTEX *= ease_pop(min(1.0, t * 4.0)) * step(t, 0.999);
	VERTEX.z -= 0.5 * ease_out(t);
}

void fragment() {
	vec2 at = UV - 0.5;
	float ink = glyph_ink(glyph, at, at);
	float shade = min(1.0, 2.6 * glyph_ink(glyph, at - vec2(0.0, 0.03), at * 7.0));
	vec3 gold = mix(vec3(1.0), vec3(1.0, 0.8, 0.25), smoothstep(-0.15, 0.3, at.y));
	ALBEDO = mix(vec3(0.03, 0.03, 0.16), gold, ink);
	ALPHA = max(ink, shade * 0.9) * fade;
}
