// A journey's map: an island for each chapter, and the road through the stops in `places`.
shader_type canvas_item;

const int STOPS = 76, STOPS_A_CHAPTER = 13, STOPS_ON_LAND = 11;
const float CLIFF = 26.0;

uniform vec2 places[76];
uniform vec4 grounds[6] : source_color;
uniform vec2 along = vec2(0.0, -1.0);
uniform float stride = 78.0; // from one stop to the next, along the map
uniform float reach = 140.0; // from the middle of an island to its shore
uniform int reached = 1; // the last stop that is open

varying vec2 place;

void vertex() {
	place = VERTEX;
}

// About how far `at` is outside the land, which is a row of ovals that melt into each other.
float shore(vec2 at, int near) {
	vec2 across = vec2(along.y, -along.x);
	float sum = 1e-9;
	for (int stop = max(near - 1, 0); stop <= min(near + 2, STOPS - 1); stop++) {
		if (stop % STOPS_A_CHAPTER < STOPS_ON_LAND) {
			vec2 off = at - places[stop];
			float side = dot(off + 0.62 * (places[stop] - places[0]), across);
			float wide = reach * (1.0 + 0.08 * sin(float(stop) * 2.4));
			sum += exp(-5.0 * (length(vec2(dot(off, along) / (stride * 0.86), side / wide)) - 1.0));
		}
	}
	return -log(sum) * 20.0;
}

float from_road(vec2 at, int stop) {
	vec2 start = places[clamp(stop, 0, STOPS - 2)], way = places[clamp(stop, 0, STOPS - 2) + 1] - start;
	return distance(at, start + way * clamp(dot(at - start, way) / dot(way, way), 0.0, 1.0));
}

float inside(float outside) {
	return clamp(0.5 - outside / max(fwidth(outside), 0.3), 0.0, 1.0);
}

vec4 over(vec4 under, vec3 color, float share) {
	float alpha = share + under.a * (1.0 - share);
	return vec4(mix(under.rgb * under.a, color, share) / max(alpha, 1e-4), alpha);
}

void fragment() {
	float stop = dot(place - places[0], along) / stride;
	int near = int(floor(stop));
	vec2 above = place - vec2(0.0, CLIFF);
	float top = shore(place, near);
	float foot = shore(above, int(floor(dot(above - places[0], along) / stride)));
	int chapter = clamp(int(floor((stop + 1.6) / float(STOPS_A_CHAPTER))), 0, 5);
	vec3 ground = grounds[chapter].rgb;
	if (chapter * STOPS_A_CHAPTER > reached) {
		ground = mix(ground, vec3(0.17, 0.14, 0.36), 0.55);
	}

	float coast = min(top, foot);
	float foam = 0.16 * inside(coast - 6.0) + 0.08 * inside(abs(coast - 15.0) - 1.2);
	vec4 color = vec4(0.55, 0.75, 1.0, foam + 0.1 * smoothstep(30.0, 0.0, coast));
	float strata = 0.06 * smoothstep(-0.3, 0.3, sin(place.x * 0.09 + 2.0 * sin(place.x * 0.031)));
	color = over(color, mix(ground, vec3(0.2, 0.1, 0.3), 0.55 + strata + 0.012 * top), inside(coast));

	vec2 waves = sin(place * 0.021 + 1.7 * sin(place.yx * 0.017));
	vec3 grass = ground * (0.95 + 0.05 * inside(20.0 * (0.2 - waves.x * waves.y)));
	grass = mix(grass, vec3(1.0), 0.22 * inside(-top - 3.0));
	color = over(color, grass, inside(top));

	float road = min(from_road(place, near), min(from_road(place, near - 1), from_road(place, near + 1)));
	float plank = top > -4.0 ? step(0.22, fract(stop * 7.0)) : 1.0;
	vec3 paving = top > -4.0 ? vec3(0.78, 0.55, 0.36) : vec3(1.0, 0.95, 0.8);
	float is_paved = stop < float(reached) ? 1.0 : 0.3;
	color = over(color, ground * 0.55, inside(road - 13.0) * 0.4 * is_paved * plank);
	COLOR = over(color, paving, inside(road - 10.0) * is_paved * plank);
}
