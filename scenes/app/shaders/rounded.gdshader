// Rounds the corners of a picture.
shader_type canvas_item;

uniform vec2 extent = vec2(100.0);
uniform float radius = 14.0;

varying vec2 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec2 past = abs(place - extent * 0.5) - extent * 0.5 + radius;
	float outside = length(max(past, 0.0)) - radius;
	COLOR.a *= clamp(0.5 - outside / max(fwidth(outside), 0.001), 0.0, 1.0);
}
