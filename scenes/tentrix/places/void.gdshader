// Plain black, so that nothing competes with the board.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/tentrix/light.gdshaderinc"

vec3 ground(vec2 at, float near, float swell, float pixel) {
	return neon.rgb * heat * near * 0.1;
}

#include "res://scenes/tentrix/place.gdshaderinc"
