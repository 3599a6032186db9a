// The terrace under the stones, which has the outline of the layout. Each row of stones stands on
// three boxes: a wall, a gilt cornice and a floor. They overlap into one shape.
// COLOR holds the row's half width and half depth, and the part.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/app/shaders/motion.gdshaderinc"
#include "res://scenes/app/shaders/rounded_box.gdshaderinc"
#include "res://scenes/mahjong/place.gdshaderinc"

const int WALL = 0, CORNICE = 1, FLOOR = 2;
const int ARCHES = 0, PLANKS = 1, BRICKS = 2;

uniform vec3 paving : source_color;
uniform vec3 wall : source_color;
uniform int masonry = 0;
uniform float wall_height = 2.0;
uniform float flare = 1.0; // the cornice lights up as this runs from 0 to 1
uniform float flare_strength = 0.0;

varying vec3 spot;
varying vec2 facing; // of a side, along the ground
varying float drop; // below the box's top
varying flat int part;

void vertex() {
	part = int(round(COLOR.b));
	float margin = part == WALL ? 0.08 : part == CORNICE ? 0.2 : 0.115;
	float top = part == WALL ? -0.1 : part == CORNICE ? -0.02 : 0.0;
	float height = part == WALL ? wall_height : part == CORNICE ? 0.17 : 0.1;
	vec3 size = vec3(2.0 * (COLOR.r + margin), height, 2.0 * (COLOR.g + margin));
	vec3 normal;
	round_box(VERTEX, normal, size, vec3(margin, 0.002, margin), 4.0);
	facing = normalize(normal.xz + 0.00001);
	drop = 0.5 * height - VERTEX.y;
	VERTEX.y += top - 0.5 * height - wall_height * (1.0 - ease_out(progress(INSTANCE_CUSTOM.x, 0.5)));
	VERTEX.y = max(VERTEX.y, -wall_height - 0.03 * float(FLOOR - part));
	spot = VERTEX + MODEL_MATRIX[3].xyz;
	VERTEX.x -= LEAN * VERTEX.y;
}

float line_at(float along, float width, float pixel) {
	return smoothstep(width + pixel, width - pixel, abs(fract(along + 0.5) - 0.5));
}

// 1 where stones were dealt, with a crisp edge.
float relief(vec2 ground) {
	vec2 cell = (ground - heights_rect.xy) * 2.0 / SIZE.xz - 0.5;
	cell = floor(cell) + smoothstep(0.47, 0.53, fract(cell)) + 0.5;
	return min(1.0, textureLod(heights, cell * 0.5 * SIZE.xz / heights_rect.zw, 0.0).b * 255.0 / STEPS_A_LAYER);
}

// A gold medal in the layout's shape.
vec3 gilding(float joints) {
	float height = relief(spot.xz), slope = clamp(relief(spot.xz + 0.035) - relief(spot.xz - 0.035), -1.0, 1.0);
	vec3 gilt = trim * mix(vec3(0.8, 0.6, 0.36), vec3(1.08, 1.14, 1.3), 0.62 * height);
	gilt *= (1.0 + 0.11 * sin(0.9 * (spot.x + spot.z))) * mix(vec3(1.0), vec3(0.94, 0.88, 0.76), joints);
	return gilt * mix(vec3(1.0), vec3(0.62, 0.44, 0.3), max(0.0, -slope)) + 0.32 * max(0.0, slope);
}

vec3 floor_color(float pixel) {
	vec2 cell = spot.xz * 2.0 / SIZE.xz;
	float lattice = line_at(length(fract(cell) - 0.5) - 0.7071, 0.02, 2.0 * pixel);
	lattice = max(lattice, line_at(length(0.5 - abs(fract(cell) - 0.5)) - 0.5, 0.02, 2.0 * pixel));
	float joints = masonry == ARCHES ? lattice : masonry == PLANKS ? line_at(cell.y * 1.5, 0.04, 3.0 * pixel)
			: masonry == BRICKS ? max(line_at(cell.x + cell.y, 0.02, 3.0 * pixel), line_at(cell.x - cell.y, 0.02, 3.0 * pixel)) : 0.0;
	vec3 color = mix(paving, trim, 0.16 * joints);
	float out_from_middle = length((spot.xz - heights_rect.xy) / heights_rect.zw - 0.5);
	float wave = triumph * 0.9 - out_from_middle;
	if (wave <= 0.0) {
		return color;
	}
	return mix(color, gilding(joints), smoothstep(0.0, 0.08, wave)) + 0.3 * smoothstep(0.0, 0.05, wave) * smoothstep(0.16, 0.05, wave);
}

vec3 wall_color(float pixel) {
	float is_side = smoothstep(0.4, 0.9, abs(facing.x));
	float down = -spot.y * rise; // as far as it shows
	vec3 color = wall * mix(1.0, 0.62, is_side);
	float bay = floor(spot.x * 2.0);
	vec2 at = vec2((fract(spot.x * 2.0) - 0.5) * 0.5, down - 0.33);
	if (masonry == PLANKS) {
		color *= 1.0 - 0.35 * line_at(mix(spot.x, spot.z, step(0.5, is_side)) * 4.0, 0.06, 4.0 * pixel);
	} else if (masonry == BRICKS) {
		float across = spot.x * 2.0 + 0.5 * floor(down * 5.0);
		color *= 1.0 - 0.16 * max(line_at(down * 5.0, 0.05, 5.0 * pixel), line_at(across, 0.02, 2.0 * pixel));
	}
	float arch = max(length(vec2(at.x, min(at.y, 0.0))) - 0.09, at.y - 0.17);
	float slot = max(abs(at.x) - 0.09, abs(at.y - 0.02) - 0.09);
	float opening = masonry == ARCHES ? arch : masonry == PLANKS ? slot : masonry == BRICKS ? length(at) - 0.1 : 1.0;
	// Where the terrace in front would cut a window, the wall has none.
	vec2 sill = vec2(0.5 * bay + 0.25, spot.z + 0.3);
	float in_front = relief(sill - vec2(0.5, 0.0)) + relief(sill + vec2(0.5, 0.0)) + relief(sill + vec2(0.25, SIZE.z));
	float has_window = step(0.99, facing.y) * step(in_front, 0.5);
	float window = smoothstep(pixel, -pixel, opening) * has_window;
	float order = fract(sin(bay * 12.9 + floor(spot.z * 1.1) * 78.2) * 437.5);
	float lit = smoothstep(order, order + 0.06, 0.25 + evening * 0.82) * (1.0 - gloom);
	color += trim * 0.2 * lit * smoothstep(0.14, 0.0, opening) * has_window;
	color = mix(color, mix(wall * mist * 0.9, trim * 1.15, lit), window);
	color *= mix(0.55, 1.0, smoothstep(0.08, 0.2, down));
	return mix(color, mist, smoothstep(0.35, 1.05, -spot.y / wall_height));
}

void fragment() {
	float pixel = 0.7 * fwidth(spot.x + spot.z);
	vec3 color;
	if (part == WALL) {
		color = wall_color(0.6 * pixel);
	} else {
		color = part == FLOOR ? floor_color(pixel) : trim * (0.92 + 0.1 * sin(1.3 * (spot.x + spot.z)));
		color *= mix(mix(vec3(0.8, 0.66, 0.5), vec3(0.58, 0.42, 0.36), abs(facing.x)), vec3(1.0), step(drop, 0.004));
		color *= 1.0 - (part == FLOOR ? 0.55 : 0.14) * shade_at(spot.xz, 0.0);
		color += 0.25 * swept(spot.xz) * trim;
		color += (part == CORNICE ? 0.42 : 0.04) * flare_strength * sin(PI * sqrt(flare));
	}
	ALBEDO = mix(gloomy(color), mist * 0.6, veil_at(SCREEN_UV));
}
