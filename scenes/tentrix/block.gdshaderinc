// A block on the board, in the tray or in the hand, cut from a 16-sided CylinderMesh.
// A finish defines CORNER, ROUNDNESS, TABLE, GIRDLE, TOP and `paint`, and then includes this.
// A block's alpha is 2 if it is about to clear. With `is_bursting`, it is the seconds until it does.

uniform bool is_bursting = false;
uniform float burst_seconds = 0.32;
uniform float flash = 0.0; // as it lands
uniform float radiance = 0.0;
uniform float is_on_board = 0.0;

varying vec3 spot; // from -1 to 1 across the block, and how far down its wall
varying flat vec3 tint;
varying flat vec4 shine; // the light that is added, and the block's own number
varying flat vec2 to_light;

// Where one of the mesh's sides lies on a square with cut or rounded corners.
vec2 cut(vec2 rim) {
	vec2 turned = mat2(vec2(0.9808, 0.1951), vec2(-0.1951, 0.9808)) * rim;
	float share = floor(atan(abs(turned.y), abs(turned.x) + 0.0001) / 0.3927) / 3.0;
	vec2 arc = mix(vec2(1.0 - share, share), cos(vec2(share, 1.0 - share) * 1.5708), ROUNDNESS);
	return sign(turned) * (1.0 - CORNER + CORNER * arc) * step(0.5, length(rim));
}

void vertex() {
	vec2 home = on_table(MODEL_MATRIX[3].xyz);
	bool is_top = VERTEX.y > 0.5;
	float wall = step(VERTEX.y, -0.5);
	spot = vec3(cut(VERTEX.xz) * (is_top ? TABLE : 1.0), wall);
	vec3 point = vec3(spot.x * 0.47, is_top ? TOP : GIRDLE * (1.0 - wall), spot.y * 0.455 + 0.03);

	float landing = progress(INSTANCE_CUSTOM.x, 0.4);
	float glare = flash * smoothstep(0.0, 0.3, landing) * smoothstep(1.0, 0.3, landing);
	float swell = wave_at(home);
	tint = COLOR.rgb;
	if (is_bursting) {
		float t = progress(INSTANCE_CUSTOM.x + COLOR.a, burst_seconds);
		float angle = t * t * 2.4;
		point *= (1.0 + 0.25 * smoothstep(0.0, 0.25, t)) * (1.0 - smoothstep(0.25, 1.0, t));
		point.xz = mat2(vec2(cos(angle), sin(angle)), vec2(-sin(angle), cos(angle))) * point.xz;
		point.y += t * 1.2;
		glare = 0.6 * smoothstep(0.0, 0.2, t) * smoothstep(0.7, 0.2, t);
	} else {
		float is_lit = step(1.5, COLOR.a);
		point.y *= 1.0 + is_lit * 0.3 + swell * 0.9 * is_on_board + glare;
		glare += is_lit * 0.12;
		float grey = dot(tint, vec3(0.3, 0.5, 0.2));
		tint = mix(tint, vec3(0.2, 0.24, 0.38) + grey * 0.25, reached(dusk, home) * is_on_board);
		float gilded = reached(gilding, home) * is_on_board;
		tint = mix(tint, gold.rgb * vec3(1.0, 0.88, 0.5), gilded);
		glare += gilded * (1.0 - gilded) * 2.4;
	}
	VERTEX = arrived(point, MODEL_MATRIX, INSTANCE_CUSTOM);
	vec3 light = mix(tint, vec3(1.0), 0.4) * (glare + swell * 0.4 + radiance);
	shine = vec4(light, chance(floor(home * 2.0 + 0.25) * 7.0) * is_on_board);
	// The highlights lean towards the carried piece, and sway as a wave goes by.
	vec2 to_lamp = (lamp - home) * 0.9 * lamp_at(home);
	to_light = vec2(-0.5, -0.866) + to_lamp + (vec2(rows * 0.5) - home) * 0.025 + swell;
}

void fragment() {
	float pixel = fwidth(spot.x);
	// How far out a spot is, where 1 is the block's edge, and which way its facet faces.
	vec2 folded = abs(spot.xy);
	vec3 sides = vec3(folded, (folded.x + folded.y) / (2.0 - CORNER));
	float outward = max(sides.x, max(sides.y, sides.z));
	vec3 nearest = clamp((sides - outward) / pixel + 1.0, 0.0, 1.0);
	vec2 facing = normalize(nearest.xy + nearest.z * 0.707) * sign(spot.xy);
	vec2 past = max(folded - (1.0 - CORNER) * TABLE, 0.0001);
	outward = mix(outward, (1.0 - CORNER) * TABLE + length(past), ROUNDNESS);
	facing = mix(facing, normalize(past) * sign(spot.xy), ROUNDNESS);

	float wall = clamp(spot.z * 40.0, 0.0, 1.0);
	float bevel = clamp((outward - TABLE) / mix(pixel, 0.25, ROUNDNESS) + 0.5, 0.0, 1.0);
	vec3 normal = vec3(facing.x * bevel, 1.1 - wall * 0.8, facing.y * bevel);
	NORMAL = normalize(mat3(VIEW_MATRIX) * normal);
	vec3 color = paint(spot, outward, facing, to_light, tint, shine.a, pixel);
	ALBEDO = min(color + shine.rgb, 1.0);
	EMISSION = ALBEDO * INNER_GLOW;
}
