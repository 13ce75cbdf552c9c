import type { Model, Pattern } from '../model.ts';
import { PATTERNS } from './patterns.ts';

/** What the stage wraps round its own shader to draw patterns and wipes. It has only the patterns of one clip. */
export interface Grain {
  patterns: Pattern[];
  before: string;
  after: string;
}

const BEFORE = `
#define PER_PIXEL
#define main plainMain
`;

const HELPERS = `
const vec3 MARK = vec3(0.02, 0.012, 0.012);
// The width of a pixel, in pattern units.
float blur;

float hash(vec3 p) {
  p = fract(p * 0.1031 + 0.37);
  p += dot(p, p.zyx + 31.32);
  return fract((p.x + p.y) * p.z);
}

float noise(vec3 p) {
  vec3 i = floor(p), f = smoothstep(0.0, 1.0, p - i);
  const vec2 o = vec2(0, 1);
  vec4 low = vec4(hash(i), hash(i + o.xyx), hash(i + o.xxy), hash(i + o.xyy));
  vec4 high = vec4(hash(i + o.yxx), hash(i + o.yyx), hash(i + o.yxy), hash(i + o.yyy));
  vec4 x = mix(low, high, f.x);
  return mix(mix(x.x, x.y, f.y), mix(x.z, x.w, f.y), f.z);
}

// How far a number is from a whole one.
float between(float x) { return 0.5 - abs(fract(x) - 0.5); }
float within(float far, float reach) { return 1.0 - smoothstep(reach - blur, reach + blur, far); }
float blotch(vec3 p, float least) { return smoothstep(least, least + 0.08, noise(p * 0.7) * 0.7 + noise(p * 2.6) * 0.3); }
vec2 scatter(vec2 i) { return vec2(hash(vec3(i, 1)), hash(vec3(i, 5))); }
// How far a point is from the nearest of some scattered ones: in space, and in staggered rows on a side.
float speck(vec3 p) { return length(fract(p) - 0.35 - 0.3 * hash(floor(p))); }
float dab(vec2 p) {
  p.x += floor(p.y) * 0.5;
  return length(fract(p) - 0.32 - 0.36 * scatter(floor(p)));
}

// Crazy paving: how far a point is from a joint, then its slab's own number.
vec2 cell(vec2 p) {
  float nearest = 9.0, next = 9.0, own = 0.0;
  for (int k = 0; k < 9; k++) {
    vec2 i = floor(p) + vec2(k % 3, k / 3) - 1.0, offset = scatter(i);
    float far = distance(p, i + 0.1 + 0.8 * offset);
    next = min(next, max(far, nearest));
    if (far < nearest) own = offset.x;
    nearest = min(nearest, far);
  }
  return vec2(next - nearest, own);
}

// Round tiles that overlap: how far a point is toward its tile's rim, then the tile's own number.
vec2 shingle(vec2 p) {
  for (float row = ceil(p.y * 2.0); ; row--) {
    vec2 middle = vec2(floor(p.x + row * 0.5) + 0.5 - row * 0.5, row * 0.5);
    float far = distance(p, middle) / 0.56;
    if (far < 1.0 || middle.y < p.y) return vec2(far, hash(vec3(middle, 0)));
  }
}
`;

const after = (branches: string): string => `
#undef main
varying vec4 vSpot;
varying vec3 vSide;
flat varying vec3 vGrain;

#ifdef VERTEX
// The pattern's number, its unit, and the axis that it runs along.
in vec3 grain;

void main() {
  plainMain();
  mat4 pose = readPose(actor.x + surface.x);
  vSpot = vec4(position / grain.y, position.y * pose[2].w + pose[3].w);
  vSide = normal;
  vGrain = grain;
}
#else
${HELPERS}
vec2 flatten(vec3 p, vec3 side) {
  return side.y > 0.75 ? p.xz : side.x > side.z ? p.zy : p.xy;
}

vec3 lengthwise(vec3 v) {
  return vGrain.z < 0.5 ? v.yxz : vGrain.z > 1.5 ? v.xzy : v;
}

void main() {
  blur = min(length(fwidth(vSpot.xyz)) * 0.3, 0.3);
#ifdef MIRRORED
  if (vHeight < 0.0) discard;
#endif
  if (vSpot.w < 0.0) discard;
  vec3 normal = normalize(vNormal), toEye = normalize(eye - vPlace), mirrored = reflect(-toEye, normal);
  vec3 side = abs(normalize(vSide)), p = lengthwise(vSpot.xyz), albedo = vColor.rgb, shine = vec3(0);
  vec2 uv = flatten(p, lengthwise(side)), level = flatten(vSpot.xyz, side);
  float up = normal.y, edge = 1.0 - abs(dot(normal, toEye));
  float glow = vFinish.x, gloss = vFinish.y, opacity = vColor.a;
  int pattern = int(vGrain.x + 1.5) - 1;
  ${branches}
  // A wipe has a bright edge.
  shine += vec3(2.0, 1.7, 0.9) * (1.0 - smoothstep(0.0, 0.012, vSpot.w));
  vec3 lit = shade(vPlace, normal, albedo, vec3(glow, gloss, vFinish.z), sunAt(vPlace, normal));
  vec3 glare = toneMap(shine * (0.3 + 0.7 * luma(keyColor)));
  pixel = blend(sqrt(1.0 - (1.0 - lit * lit) * (1.0 - glare * glare)), opacity, glow);
#ifdef MARKS_GLOW
  pixel.a = 1.0 - min(glow * 0.55, 1.0);
#endif
}
#endif
`;

/** A pattern that is drawn over another. */
const UNDERCOATS: Partial<Record<Pattern, Pattern>> = { rivets: 'polish' };

export function grainFor(models: readonly Model[]): Grain {
  const used = models.flatMap(({ parts }) => parts.flatMap(({ grain }) => grain?.pattern ?? []));
  const patterns = [...new Set(used)].sort();
  const branches = patterns.map((name, index) => {
    const coats = [UNDERCOATS[name] ?? [], name].flat().map((coat) => `{${PATTERNS[coat]}\n}`);
    return `if (pattern == ${index}) {${coats.join('')}}`;
  });
  return { patterns, before: BEFORE, after: after(branches.join('\n')) };
}
