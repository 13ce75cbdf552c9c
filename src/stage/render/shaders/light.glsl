uniform vec3 keyDirection, keyColor, fillColor, rimColor, bounceColor, fogColor;
// The subject's main colour, then how plain it is.
uniform vec4 leadColor;
// The ground's own colour, and the one that takes its place if `w` is 1.
uniform vec3 ownGround;
uniform vec4 newGround;
// x: 1 / visibility; y: darkness; z: the acting area's z.
uniform vec3 air;

// An ACES-style shoulder on the brightest channel keeps hues true; only what overflows burns toward white.
vec3 toneMap(vec3 light) {
  float peak = max(max(light.r, light.g), max(light.b, 1e-4));
  float exposed = peak * (1.02 - 0.18 * air.y);
  float mapped = exposed * (2.51 * exposed + 0.24) / (exposed * (2.43 * exposed + 0.59) + 0.2);
  return sqrt(min(mapped, 1.0) * mix(light / peak, vec3(1.0), smoothstep(0.9, 7.0, peak)));
}

// Measured from the acting area, so that the cast stays clear however far back the camera stands.
float fogAt(vec3 place) {
  float reach = max(length(vec2(place.x, min(place.z - air.z, 0.0))) - 5.0, 0.0) * air.x;
  return 1.0 - exp(-reach * sqrt(reach) / (1.0 + max(place.y, 0.0) * 0.03));
}

// Where the set has the subject's colour it gives way: deeper behind a light subject, paler behind a dark one.
vec3 setApart(vec3 albedo) {
  float isGround = newGround.w * smoothstep(0.86, 0.94, dot(normalize(albedo + 0.001), normalize(ownGround)));
  albedo = mix(albedo, newGround.rgb * 0.8 * sqrt(luma(albedo) / luma(ownGround)), isGround);
  float tone = luma(leadColor.rgb);
  float likeness = 1.0 - smoothstep(0.2, 0.5, distance(sqrt(albedo), leadColor.rgb));
  vec3 apart = mix(albedo, tone > 0.3 ? albedo * vec3(0.3, 0.38, 0.46) : albedo * 1.5 + 0.09, likeness);
  // The tone map draws all pale colours together, so behind a pale subject every one of them deepens.
  vec3 deepened = albedo * (0.7 + albedo * vec3(0.35, 0.55, 0.8)) / (0.6 + 3.6 * luma(albedo));
  return mix(albedo, mix(apart, deepened, smoothstep(0.68, 0.8, tone)), leadColor.a);
}

// finish: glow, gloss, and 1 for the cast. sun: the share of the key light that is not shadowed.
vec3 shade(vec3 place, vec3 normal, vec3 albedo, vec3 finish, float sun) {
  vec3 toEye = normalize(eye - place);
  float facing = clamp(dot(normal, toEye), 0.0, 1.0);
  float grazing = (1.0 - facing) * (1.0 - facing);
  float lit = smoothstep(-0.2, 0.9, dot(normal, keyDirection)) * sun;

  vec3 ambient = mix(bounceColor, fillColor, normal.y * 0.4 + 0.6);
  // A soft studio lamp by the lens keeps the cast's own colours legible in any world.
  vec3 studio = vec3(finish.z * (0.1 + 0.26 * air.y) * (0.25 + 0.75 * facing));
  float contact = mix(1.0, 0.6 + 0.4 * smoothstep(0.0, 0.9, place.y), finish.z);
  vec3 light = albedo * (keyColor * lit * 0.9 + (ambient * 0.56 + studio) * contact + moment.z * vec3(0.3, 0.35, 0.5));

  float backlit = smoothstep(-0.7, 0.8, normal.x * 0.85 + normal.y * 0.5);
  float rim = grazing * (1.0 - facing) * mix(0.22 * (1.0 - abs(normal.y)), 0.5 + 0.8 * air.y, finish.z);
  light += rim * mix(fillColor * 0.5, rimColor, backlit) * (0.55 + albedo);

  vec3 mirrored = reflect(-toEye, normal);
  float sheen = finish.y;
  float highlight = smoothstep(mix(0.55, 0.9, sheen), 1.0, dot(mirrored, keyDirection));
  light += keyColor * highlight * highlight * sheen * sun * 0.75;

  light = mix(light, albedo * (0.7 + finish.x * (0.5 + 0.5 * facing)), min(finish.x, 1.0) * 0.8);
  return mix(toneMap(light), fogColor, fogAt(place) / (1.0 + finish.x * 0.8));
}

// The share of the key light that is left in a shadow.
const float SHADE = 0.15;

#if defined(SHADOWS) && !defined(VERTEX)
uniform highp sampler2DShadow shadowMap;
uniform mat4 sunProjection;

float sunAt(vec3 place, vec3 normal) {
  vec3 spot = (sunProjection * vec4(place + normal * 0.07, 1.0)).xyz * 0.5 + 0.5;
  vec2 fromMiddle = abs(spot.xy - 0.5);
  float beyond = smoothstep(0.42, 0.5, max(fromMiddle.x, fromMiddle.y));
  // Most of the land lies outside the map, and what faces away from the sun is dark already.
  if (beyond == 1.0 || dot(normal, keyDirection) < -0.2) return 1.0;
  spot.z -= 0.0008;
  const vec3 tap = vec3(0.0013, 0.0005, 0.0);
  const vec3 turned = vec3(-tap.y, tap.x, 0.0);
  float open = textureLod(shadowMap, spot + tap, 0.0) + textureLod(shadowMap, spot - tap, 0.0) +
    textureLod(shadowMap, spot + turned, 0.0) + textureLod(shadowMap, spot - turned, 0.0);
  return mix(SHADE, 1.0, mix(open * 0.25, 1.0, beyond));
}
#else
#define sunAt(place, normal) 1.0
#endif
