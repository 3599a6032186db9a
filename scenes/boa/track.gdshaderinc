// The cells that the snake slides along, from behind its tail to past its head.

uniform sampler2D track : filter_nearest;
uniform vec2 span = vec2(2.0, 3.0); // how far along the track the tail and the head are

// The place (xy) and the heading (zw) at a distance along the track, with its corners rounded.
vec4 on_track(float along, float row_depth) {
	int middle = clamp(int(along + 0.5), 1, textureSize(track, 0).x - 2);
	float t = along - float(middle) + 0.5;
	vec2 at = texelFetch(track, ivec2(middle, 0), 0).xy;
	vec2 from = at - texelFetch(track, ivec2(middle - 1, 0), 0).xy;
	vec2 to = texelFetch(track, ivec2(middle + 1, 0), 0).xy - at;
	vec2 place = at + 0.5 * (to * t * t - from * (1.0 - t) * (1.0 - t));
	vec2 stretch = vec2(1.0, row_depth);
	return vec4(place * stretch, normalize(mix(from, to, t) * stretch + 0.0001));
}
