// A blurred map of the maze: red is its walls, and green the whole island that it stands on.

uniform sampler2D plan : filter_linear, repeat_disable;
uniform vec4 plan_area = vec4(0.0, 0.0, 1.0, 1.0); // its corner and its size, in cells

vec2 plan_at(vec2 cell) {
	return texture(plan, (cell - plan_area.xy) / plan_area.zw).rg;
}
