// A block on the board, in the tray or in the hand. Its alpha is how brightly it glows.
shader_type spatial;
render_mode skip_vertex_transform, specular_disabled;

#include "res://scenes/tentrix/jewel.gdshaderinc"

uniform float flash = 0.0; // as it lands
uniform float power = 1.0; // falls to 0 when the game is over, and darkens row after row

varying vec2 place;
varying flat vec4 tint;
varying flat float shine;

void vertex() {
	place = cut(VERTEX);
	vec3 origin = MODEL_MATRIX[3].xyz;
	vec3 point = arrived(shaped(place, VERTEX.y, MODEL_MATRIX), origin, INSTANCE_CUSTOM);
	float since = progress(INSTANCE_CUSTOM.x, 0.36);
	shine = flash * smoothstep(0.0, 0.25, since) * smoothstep(1.0, 0.25, since);
	point.y += shine * 0.3; // passes over its neighbours
	VERTEX = (VIEW_MATRIX * vec4(point, 1.0)).xyz;
	float is_on = clamp(power * 4.0 - 3.0 + origin.z * 0.3 * step(0.001, power), 0.0, 1.0);
	tint = mix(vec4(mix(COLOR.rgb, vec3(0.2, 0.25, 0.42), 0.72), 0.45), COLOR, is_on);
}

void fragment() {
	vec3 normal;
	EMISSION = polish(place, tint.rgb, normal) * tint.a + shine;
	NORMAL = normal;
	ALBEDO = tint.rgb;
}
