// The menus' background: dusk, with two soft glows.
shader_type canvas_item;

uniform vec3 top : source_color = vec3(0.17, 0.13, 0.38);
uniform vec3 bottom : source_color = vec3(0.075, 0.063, 0.17);
uniform vec3 warm : source_color = vec3(0.2, 0.06, 0.14);
uniform vec3 cool : source_color = vec3(0.0, 0.08, 0.15);

void fragment() {
	vec3 color = mix(top, bottom, smoothstep(0.0, 0.8, UV.y));
	color += warm * smoothstep(0.7, 0.0, distance(UV, vec2(1.0, -0.1))) * 0.7;
	color += cool * smoothstep(0.8, 0.0, distance(UV, vec2(0.0, 1.05))) * 0.7;
	float dither = fract(dot(FRAGCOORD.xy, vec2(0.7548777, 0.5698403))) - 0.5;
	COLOR = vec4(color + dither / 255.0, 1.0);
}
