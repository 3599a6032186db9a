// The suits' emblems, as distances from their outlines. Each fills a circle of radius 1.

float blossom(vec2 at) {
	float sector = TAU / 5.0;
	float angle = mod(atan(at.x, -at.y) + 0.5 * sector, sector) - 0.5 * sector;
	vec2 petal = length(at) * vec2(sin(angle), cos(angle));
	return max(distance(petal, vec2(0.0, 0.64)) - 0.42, 0.2 - length(at));
}

float peak(vec2 at) {
	return max(0.83 * abs(at.x) - 0.55 * at.y - 0.52, at.y - 0.76);
}

float coin(vec2 at) {
	return abs(length(at) - 0.68) - 0.26;
}

float star(vec2 at) {
	vec2 corner = abs(at);
	return max(2.05 - distance(corner, vec2(1.85)), max(corner.x, corner.y) - 1.12);
}

// `suit` runs from 0 to 3.
float emblem(int suit, vec2 at) {
	return suit == 0 ? blossom(at) : suit == 1 ? peak(at) : suit == 2 ? coin(at) : star(at);
}
