// Nothing but one colour, for the skin that is high in contrast.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/merge/places/place.gdshaderinc"

uniform vec3 color : source_color = vec3(0.02, 0.02, 0.03);

void fragment() {
	ALBEDO = finished(color, ground, 0.0, FRAGCOORD.xy);
}
