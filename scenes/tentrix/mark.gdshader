// An outline on a cell or round a pad of the tray.
// Its data is a `Mark` of marks.py, and the offset from which it glides to its place.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/tentrix/light.gdshaderinc"
#include "res://scenes/tentrix/outline.gdshaderinc"

varying vec2 place;
varying flat float half_width;
varying flat int kind;

void vertex() {
	kind = int(INSTANCE_CUSTOM.y + 0.5);
	half_width = MODEL_MATRIX[0].x * 0.5;
	VERTEX.xz *= 1.0 + 0.3 / max(0.01, half_width);
	place = VERTEX.xz * half_width * 2.0;
	float way = smoothstep(0.0, 1.0, progress(INSTANCE_CUSTOM.x + 0.1, 0.6));
	VERTEX.xz += INSTANCE_CUSTOM.zw * (1.0 - way);
	// Lifted towards the camera: a cross shows over the hand, and a hint over the blocks.
	float height = kind == 2 ? 2.2 : kind == 3 && way < 1.0 ? 0.8 : 0.02;
	VERTEX.yz += vec2(1.0, LEAN) * height;
	VERTEX.z -= kind == 2 ? 0.15 : 0.0;
}

void fragment() {
	float pixel = fwidth(place.x);
	float away = outside(place, half_width - 0.04, kind == 4 ? 0.32 : 0.11);
	float inside = clamp(0.5 - away / pixel, 0.0, 1.0);
	vec2 folded = abs(place);
	vec3 color = COLOR.rgb;
	float fill = 0.06;
	if (kind == 0) {
		color *= mix(vec3(0.76, 0.9, 1.0), vec3(1.0), halo(away, 0.4)); // plain white would look grey
		fill = 0.6;
	} else if (kind == 1) {
		fill = 0.45 + 0.45 * line(fract((place.x + place.y) * 3.0) - 0.5, 0.22, pixel * 4.0);
	} else if (kind == 2) {
		float arms = length(folded - min((folded.x + folded.y) * 0.5, 0.2));
		float crossed = line(arms, 0.065, pixel);
		color = mix(color * mix(0.75, 1.0, halo(away, 0.3)), vec3(1.0), crossed);
		fill = 0.78 + 0.22 * crossed;
	} else if (kind == 3) {
		fill = 0.25 + 0.75 * line((folded.x + folded.y) * 0.707, 0.14, pixel);
	}
	ALBEDO = color;
	ALPHA = min(1.0, max(fill * inside, line(away, 0.03, pixel)) + 0.35 * halo(away, 0.3));
}
