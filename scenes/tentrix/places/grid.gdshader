// A deep blue floor of six-sided plates. Light wells up between them, and rises with the streak.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/tentrix/light.gdshaderinc"

const vec3 DEEP = vec3(0.045, 0.06, 0.2);
const vec3 LIT = vec3(0.08, 0.2, 0.66);
const vec3 HOT = vec3(0.36, 0.12, 0.62);
const vec2 SPACING = vec2(1.0, 1.732);
const vec2 PLATES_A_CELL = vec2(0.5, 0.62);

vec3 ground(vec2 at, float near, float swell, float pixel) {
	at *= PLATES_A_CELL;
	vec2 even = at - SPACING * round(at / SPACING);
	vec2 odd = at - SPACING * (floor(at / SPACING) + 0.5);
	vec2 inside = dot(even, even) < dot(odd, odd) ? even : odd;
	float own = chance(round((at - inside) / SPACING * 2.0) * 13.0);
	float slant = dot(abs(inside), vec2(0.5, 0.866));
	float to_seam = 0.5 - max(abs(inside.x), slant);
	float soft = pixel * 0.4;

	// A plate shows its side along its two near edges, and catches the light on its far ones.
	float thickness = 0.05 + own * 0.07;
	float side = smoothstep(soft, -soft, 0.5 - slant - thickness) * step(0.0, inside.y);
	float lip = smoothstep(0.05, 0.02, to_seam) * step(inside.y, 0.0);
	vec3 base = mix(DEEP, mix(LIT, HOT, heat), near);
	vec3 plate = base * (0.85 + own * 0.16 - inside.y * 0.1 + lip * 0.14) * (1.0 - side * 0.22);
	float seam = smoothstep(0.012 + soft, 0.012 - soft, to_seam);
	vec3 light = neon.rgb * (0.7 + 1.3 * heat) * near * near * near + wave_color.rgb * swell * 1.4;
	return mix(plate, base * 0.55 + light, seam) + light * smoothstep(0.12, 0.0, to_seam) * 0.14;
}

#include "res://scenes/tentrix/place.gdshaderinc"
