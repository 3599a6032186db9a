// An evening sky over banks of cloud. As Climb's floor rises, the clouds sink and the stars come out.
shader_type spatial;
render_mode unshaded;

#include "res://scenes/merge/places/place.gdshaderinc"

uniform vec3 zenith : source_color = vec3(0.07, 0.08, 0.33);
uniform vec3 middle : source_color = vec3(0.33, 0.2, 0.72);
uniform vec3 horizon : source_color = vec3(1.0, 0.52, 0.52);
uniform vec3 far_cloud : source_color = vec3(0.86, 0.42, 0.66);
uniform vec3 near_cloud : source_color = vec3(0.24, 0.13, 0.52);

// How far a point is above a bank of round puffs, each about 1 wide.
float above_puffs(vec2 at) {
	float first = floor(at.x), away = -at.y + 0.1;
	for (float puff = first; puff < first + 1.5; puff += 1.0) {
		float luck = fract(puff * 0.618 + 0.3);
		away = min(away, length(at - vec2(puff, 0.5 - 0.3 * luck)) - 0.58 - 0.2 * luck);
	}
	return away;
}

void fragment() {
	vec2 at = in_window(SCREEN_UV, VIEWPORT_SIZE);
	float high = 1.0 - exp(-0.16 * altitude), pixel = 1.0 / VIEWPORT_SIZE.y;
	float down = at.y + 0.5 - 0.22 * high;
	vec3 color = mix(mix(zenith, middle, smoothstep(-0.05, 0.45, down)), horizon, smoothstep(0.42, 0.9, down));

	vec2 field = (at - vec2(0.0, 0.06 * altitude)) * 19.0;
	float luck = hash(floor(field));
	vec2 star = abs(fract(field) - 0.25 - 0.5 * fract(luck * vec2(17.0, 43.0)));
	float twinkle = within(sqrt(star.x) + sqrt(star.y) - 0.12 - 0.3 * luck * luck * luck, 0.09);
	color += twinkle * step(0.55, luck) * (1.0 - smoothstep(0.2, 0.6, down)) * mix(0.22, 0.6, smoothstep(0.2, 0.4, abs(at.x)));

	vec2 moon = at - vec2(-0.46, -0.33);
	color += vec3(0.2, 0.15, 0.2) * (1.0 - smoothstep(0.0, 0.24, length(moon)));
	float crescent = max(length(moon) - 0.05, 0.044 - length(moon - vec2(0.023, -0.014)));
	color = mix(color, vec3(1.0, 0.94, 0.8), within(crescent, pixel));

	for (float bank = 0.0; bank < 3.5 && at.y > 0.0; bank += 1.0) {
		float scale = 13.0 - 2.3 * bank;
		float level = 0.21 + 0.07 * bank + 0.04 * high - 0.03 * at.x * at.x + 0.025 * sin(at.x * 6.0 + bank * 2.0);
		float away = above_puffs(vec2(at.x + altitude * 0.05 * (bank - 1.5) + bank * 3.7, at.y - level) * scale) / scale;
		vec3 cloud = mix(far_cloud, near_cloud, pow(bank / 3.0, 0.75));
		cloud = mix(cloud, horizon, (0.14 * smoothstep(-0.03, 0.0, away) + 0.14 * within(-away - 0.004, pixel)) * (1.0 - 0.2 * bank));
		color = mix(color, cloud, within(away, pixel));
	}
	ALBEDO = finished(color, ground, 0.3, FRAGCOORD.xy);
}
