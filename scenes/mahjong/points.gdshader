// A match's points, such as +30, rising from where the stones met. Its data is points and combo.
shader_type spatial;
render_mode unshaded, depth_test_disabled;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/digits.gdshaderinc"

const int PLUS = 15;
const float ADVANCE = 0.6;

varying vec2 spot;
varying flat vec2 figure; // the points and their opacity

void vertex() {
	float t = progress(INSTANCE_CUSTOM.x, 0.85);
	float size = (0.62 + 0.06 * INSTANCE_CUSTOM.z) * ease_pop(min(1.0, t * 4.0));
	spot = VERTEX.xz * vec2(3.0 * ADVANCE, 1.0);
	VERTEX = vec3(spot.x * size, 0.0, spot.y * size - 0.9 * ease_out(t));
	figure = vec2(INSTANCE_CUSTOM.y, smoothstep(1.0, 0.7, t));
}

void fragment() {
	float column = clamp(round(spot.x / ADVANCE), -1.0, 1.0);
	int points = int(figure.x + 0.5);
	int glyph = column < -0.5 ? PLUS : column < 0.5 ? points / 10 : points % 10;
	vec2 at = spot - vec2(column * ADVANCE, 0.0);
	float ink = glyph_ink(glyph, at, spot);
	float outline = ink;
	for (int turn = 0; turn < 6; turn++) {
		float angle = float(turn) * TAU / 6.0;
		outline = max(outline, glyph_ink(glyph, at + 0.06 * vec2(cos(angle), sin(angle) - 0.3), spot));
	}
	vec3 gold = mix(vec3(1.0, 0.96, 0.7), vec3(1.0, 0.7, 0.12), spot.y + 0.5);
	ALBEDO = mix(vec3(0.27, 0.03, 0.08), gold, ink);
	ALPHA = outline * figure.y;
}
