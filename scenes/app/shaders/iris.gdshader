// Opens a round hole in a picture, until none of the picture is left.
shader_type canvas_item;

uniform vec2 extent = vec2(100.0);
uniform vec2 centre;
uniform float opened = 0.0;

void fragment() {
	float furthest = length(max(abs(centre), abs(extent - centre)));
	float past = distance(UV * extent, centre) - opened * furthest;
	COLOR = vec4(COLOR.rgb * mix(0.55, 1.0, smoothstep(0.0, 70.0, past)), smoothstep(-1.0, 1.0, past));
}
