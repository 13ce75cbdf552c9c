import type { Pattern } from '../model.ts';

/**
 * Each pattern, as GLSL that changes a pixel's `albedo`, `gloss`, `glow` and `opacity`, and may add `shine`. It is
 * given `p` in pattern units with y along the part, `uv` on the nearest flat side, `up` (how far the surface faces
 * upward), `edge` (how far it turns from the eye) and `mirrored`. The helpers are in `shader.ts`.
 */
export const PATTERNS: Record<Pattern, string> = {
  wood: `
    float plank = floor(uv.x * 0.55);
    vec2 at = vec2(uv.x, uv.y + hash(vec3(plank)) * 9.0);
    vec2 knot = (fract(at * vec2(0.55, 0.17)) - 0.5) / vec2(0.55, 0.3);
    float rings = at.x * 2.3 + noise(vec3(at * vec2(0.8, 0.28), plank)) * 2.4 + 1.3 / (0.5 + dot(knot, knot) * 2.0);
    albedo *= (0.85 + 0.4 * hash(vec3(plank, 1, 2))) * (1.1 - 0.62 * smoothstep(0.2, 0.9, sin(rings * 5.0)));
    albedo *= (1.0 - 0.75 * within(between(uv.x * 0.55) / 0.55, 0.06)) * (1.0 - 0.7 * within(length(knot), 0.2));`,
  bamboo: `
    float cane = between(uv.x * 1.1);
    float joint = between(uv.y * 0.45 + hash(vec3(floor(uv.x * 1.1)))) / 0.45;
    albedo *= 0.3 + 0.9 * sqrt(cane * 2.0);
    albedo = mix(albedo * (1.0 + 0.5 * within(joint, 0.25)), vec3(0.1, 0.08, 0.01), within(joint, 0.09));`,
  polish: `
    float sweep = mirrored.x * 3.4 + mirrored.y * 0.5 + (p.x + p.y * 0.12 + p.z) * 0.4;
    float bands = smoothstep(-1.1, 0.9, sin(sweep + 1.0) + mirrored.y * 0.45);
    shine = albedo * bands * bands * 0.7 + smoothstep(0.93, 1.0, sin(sweep + 1.2)) * (0.4 + albedo) * 0.9;
    albedo *= albedo * 0.3 + 0.1;`,
  rivets: `
    vec2 seam = vec2(between(uv.x * 0.25 + 0.5), between(uv.y * 0.3)) / vec2(0.25, 0.3);
    float rivet = length(vec2(between(uv.x * 1.25) / 1.25, seam.y - 0.38));
    float dark = max(within(min(seam.x, seam.y), 0.05), within(rivet, 0.2));
    albedo *= 1.0 - 0.8 * dark;
    shine = shine * (1.0 - 0.85 * dark) + within(rivet, 0.11) * 0.9;`,
  glass: `
    float glint = between((p.x + p.y + p.z) * 0.16 + mirrored.x * 0.3);
    float glare = (within(glint, 0.028) + within(abs(glint - 0.08), 0.009)) * step(0.0, mirrored.x + 0.4);
    shine = glare * 1.3 + (0.25 + edge * edge * 0.6) * vec3(0.35, 0.8, 1.0);
    opacity *= clamp(0.36 + edge * edge * 0.85 + glare * 0.55, 0.0, 1.0);`,
  ice: `
    vec2 shard = cell(uv * 0.5);
    shine = vec3(0.6, 0.8, 1.0) * (within(shard.x, 0.04) + shard.y * 0.25 + edge * edge);
    opacity *= 0.72 + edge * 0.28;`,
  stone: `
    vec2 block = cell(uv * 0.6);
    albedo *= (0.55 + 0.55 * block.y) * (0.6 + 0.8 * noise(p * 4.0)) * (0.65 + 0.35 * smoothstep(0.0, 0.25, block.x));
    albedo *= 1.0 - 0.8 * within(block.x, 0.045);`,
  marble: `
    float vein = abs(sin((p.x + p.y * 0.7 + p.z) * 0.8 + noise(p * 0.6) * 5.0 + noise(p * 2.1) * 1.4));
    albedo *= (0.55 + 0.45 * smoothstep(0.0, 0.6, vein)) * (0.22 + 0.78 * smoothstep(0.02, 0.2, vein));`,
  brick: `
    float row = floor(level.y * 1.5);
    float along = level.x * 0.7 + row * 0.5;
    float mortar = min(between(level.y * 1.5) / 1.5, between(along) / 0.7);
    albedo = mix(albedo * (0.65 + 0.6 * hash(vec3(floor(along), row, 0))), vec3(0.75, 0.68, 0.58), within(mortar, 0.06));`,
  plastic: `
    float spot = dot(normalize(normal.xz + 0.001), normalize(keyDirection.xz + toEye.xz * 2.0));
    shine = vec3(smoothstep(0.97, 0.99, spot) * (1.0 - up * up) * smoothstep(0.0, 0.02, length(fwidth(normal))) * 0.9 + edge * edge * 0.12);`,
  rubber: `
    albedo *= 1.0 - 0.6 * within(between(uv.y * 0.9 + between(uv.x * 0.6) * 1.2), 0.16);`,
  china: `
    vec2 at = (fract(level * 0.42 + vec2(0.5, 0.0)) - 0.5) / 0.42;
    float petals = 0.5 + 0.2 * cos(atan(at.y, at.x) * 6.0);
    float blue = within(length(at), petals) - within(length(at), 0.16) + within(between(level.y * 0.42) / 0.42, 0.09);
    albedo = mix(albedo, vec3(0.02, 0.08, 0.5), blue);
    shine = vec3(smoothstep(0.94, 0.97, dot(mirrored, keyDirection)));`,
  paper: `
    vec2 crease = cell(uv * 0.3);
    albedo *= 0.66 + 0.34 * crease.y;
    albedo = mix(albedo, vec3(0.15, 0.3, 0.75), 0.75 * within(between(level.y * 1.3) / 1.3, 0.045));
    albedo = mix(albedo, vec3(0.8, 0.06, 0.08), within(between(level.x * 0.14 + 0.25) / 0.14, 0.06));`,
  cardboard: `
    albedo *= 0.88 + 0.14 * sin(level.x * 14.0);
    albedo = mix(albedo, vec3(0.85, 0.7, 0.42), within(between(level.y * 0.16 + 0.4) / 0.16, 0.35));`,
  cloth: `
    vec2 check = vec2(within(between(uv.x * 0.6), 0.25), within(between(uv.y * 0.6), 0.25));
    albedo = mix(vec3(0.9, 0.86, 0.78), albedo, (check.x + check.y) * 0.5);
    albedo *= 0.85 + 0.2 * sin(uv.x * 18.0) * sin(uv.y * 18.0);`,
  satin: `
    float fold = sin(level.x * 2.2 + sin(level.y * 0.9) * 2.0 + mirrored.x * 2.0);
    albedo *= 0.75 + 0.35 * fold;
    shine = (albedo + 0.25) * smoothstep(0.55, 1.0, fold) * 0.6;`,
  knit: `
    float across = between(level.x * 1.1);
    albedo *= 0.3 + 1.9 * sqrt(between(level.y * 1.5 + across * 2.0) * min(across, 0.5 - across) * 2.0);`,
  leather: `
    albedo *= (0.65 + 0.6 * noise(p * 0.9)) * (0.75 + 0.35 * smoothstep(0.0, 0.3, cell(uv * 3.0).x));
    float seam = between(level.y * 0.28 + 0.3) / 0.28;
    float stitch = within(abs(seam - 0.28), 0.06) * within(between(level.x * 1.6), 0.3);
    albedo = mix(albedo * (1.0 - 0.7 * within(seam, 0.06)), vec3(0.9, 0.7, 0.4), stitch);`,
  fur: `
    albedo *= 0.4 + 1.1 * noise(p * vec3(5.0, 0.9, 5.0) + noise(p) * 2.0);`,
  straw: `
    vec2 at = uv * 0.9;
    float strand = mod(floor(at.x) + floor(at.y), 2.0) < 1.0 ? at.x : at.y;
    albedo *= (0.35 + 1.6 * between(strand * 2.0)) * (0.6 + 0.4 * smoothstep(0.0, 0.2, min(between(at.x), between(at.y))));`,
  grit: `
    albedo *= (0.7 + 0.6 * noise(p * 6.0)) * (0.9 + 0.14 * sin(level.y * 5.0 + noise(p) * 4.0));`,
  chocolate: `
    albedo *= 0.4 + 0.8 * smoothstep(0.04, 0.16, min(between(uv.x * 0.55), between(uv.y * 0.55)));`,
  lava: `
    glow = 1.6 * within(cell(uv * 0.6).x, 0.12);
    albedo = mix(albedo, vec3(1.0, 0.22, 0.01), min(glow, 1.0));`,

  rust: `
    albedo = mix(albedo * 0.7, mix(vec3(0.1, 0.025, 0.008), vec3(0.5, 0.13, 0.02), noise(p * 3.5)), blotch(p, 0.36));`,
  moss: `
    albedo = mix(albedo, vec3(0.1, 0.3, 0.03) * (0.4 + noise(p * 5.0)), blotch(p, 0.5 - up * 0.25));`,
  mud: `
    albedo = mix(albedo * 0.75, vec3(0.1, 0.05, 0.02) * (0.6 + noise(p * 3.0)), blotch(p * 1.3, 0.48));`,
  soot: `
    albedo = mix(albedo * 0.25, vec3(0.015), blotch(p, 0.3));`,
  rot: `
    albedo = mix(mix(albedo, vec3(0.2, 0.12, 0.03), 0.8), vec3(0.04, 0.03, 0.01), blotch(p * 1.4, 0.58));`,
  cracks: `
    albedo *= 1.0 - 0.92 * within(cell(uv * 0.45 + noise(p * 2.0) * 0.3).x, 0.05);`,
  frost: `
    albedo = mix(mix(albedo, vec3(0.6, 0.8, 1.0), 0.45), vec3(1.0), blotch(p, 0.75 - up * 0.8));`,
  mist: `
    float drop = within(length((fract(level * vec2(0.9, 0.6) + hash(vec3(floor(level.x * 0.9))) * vec2(0, 1)) - 0.5) / vec2(0.9, 0.6)), 0.15);
    float film = (0.6 + 0.4 * noise(p * 0.5)) * (1.0 - drop * 0.7);
    albedo = mix(albedo * 0.6, vec3(0.8), film);
    opacity = mix(opacity, 1.0, film);`,
  drops: `
    float drop = speck(p * vec3(1.0, 0.6, 1.0));
    albedo = mix(albedo * 0.5, vec3(0.2, 0.55, 1.0), within(drop, 0.27));
    shine = vec3(within(drop, 0.12));`,

  stripes: `
    float band = between(p.y * 0.8 + noise(p * 0.7) * 0.7);
    albedo = mix(albedo, MARK, within(band, 0.1 + 0.2 * noise(p * 0.9 + 7.0)));`,
  spots: `
    albedo = mix(albedo, MARK, within(dab(uv * 1.1), 0.27));`,
  patches: `
    albedo = mix(albedo * vec3(0.36, 0.17, 0.1), albedo * 1.1 + 0.1, within(cell(uv * 0.75).x, 0.1));`,
  scales: `
    vec2 tile = shingle(uv * 1.05);
    albedo *= (1.45 - 0.85 * tile.x) * (0.8 + 0.4 * tile.y) * (0.2 + 0.8 * within(tile.x, 0.88));
    gloss = 0.8;`,
  feathers: `
    vec2 plume = shingle(uv * vec2(1.2, 0.55));
    albedo = (albedo + 0.02) * (0.6 + 0.8 * plume.y) * (0.3 + 0.7 * within(plume.x, 0.86));`,
};
