// x: wave height; y: caustics; z: reflection.
uniform vec3 water;

// w: how near the ground is to a crest of foam or a line of caustic light.
varying vec4 vColor;
#ifdef PER_PIXEL
varying vec3 vPlace, vNormal;
varying vec4 vScreen;
#endif
#ifdef DRY
// Dry land is smooth and matt, so each vertex lights it, in the sun and out of it, and a pixel only picks between.
varying vec3 vSunlit, vShaded;
#endif

// The water's slope along x and z, then its height.
vec3 swell(vec2 at) {
  float time = moment.x * moment.y * TAU;
  vec3 phases = vec3(dot(at, vec2(0.42, 0.66)), dot(at, vec2(-0.8, 0.5)), dot(at, vec2(0.3, -1.5))) + vec3(1.0, 1.0, -2.0) * time;
  vec3 sizes = vec3(0.5, 0.32, 0.18);
  vec3 slopes = cos(phases) * sizes;
  return vec3(dot(slopes, vec3(0.42, -0.8, 0.3)), dot(slopes, vec3(0.66, 0.5, -1.5)), dot(sin(phases), sizes));
}

// The lit colour, then the ripple whose contours are drawn as lines of light.
vec4 shadeLand(vec3 place, vec3 normal, vec3 albedo, float isGround, float sun) {
  float ripple = 1.0;
  if (water.x + water.y > 0.0) {
    float near = isGround / (1.0 + dot(place.xz, place.xz) * 0.0007);
    vec3 wave = swell(place.xz);
#ifdef PER_PIXEL
    wave.z += swell(place.zx * vec2(2.6, 1.7) + wave.xy * 1.5).z * 0.5;
#endif
    normal = normalize(normal - vec3(wave.x, 0.0, wave.y) * min(water.x, 0.5) * near * 1.2);
    albedo *= 1.0 + wave.z * near * 0.25;
    ripple = wave.z - (water.y > 0.0 ? 0.05 : 0.42) - (1.0 - smoothstep(0.3, 0.75, near)) * 2.0;
  }
  return vec4(shade(place, normal, albedo, vec3(0.0), sun), ripple);
}

#ifdef VERTEX
in vec3 position, normal;
// surface.w is 1 on the ground and 0 on the ridges.
in vec4 paint, surface;

void main() {
  vec3 place = position;
  place.y += swell(place.xz).z * water.x * surface.w * (1.0 - smoothstep(20.0, 60.0, length(place.xz)));
  gl_Position = viewProjection * vec4(place, 1.0);
#ifdef MIRRORED
  // The ground is the mirror; only the ridges show in it.
  if (surface.w > 0.5 || place.y < -0.5) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#endif
#ifdef PER_PIXEL
  vColor = vec4(setApart(paint.rgb), surface.w);
  vPlace = place;
  vNormal = normal;
  vScreen = gl_Position;
#else
  vColor = shadeLand(place, normal, setApart(paint.rgb), surface.w, 1.0);
#endif
#ifdef DRY
  vSunlit = shade(place, normal, vColor.rgb, vec3(0.0), 1.0);
  vShaded = shade(place, normal, vColor.rgb, vec3(0.0), SHADE);
#endif
}
#else
uniform sampler2D mirror;

void main() {
#if defined(DRY)
  vec4 land = vec4(mix(vShaded, vSunlit, (sunAt(vPlace, vNormal) - SHADE) / (1.0 - SHADE)), 1.0);
#elif defined(PER_PIXEL)
  vec3 normal = normalize(vNormal);
  vec4 land = shadeLand(vPlace, normal, vColor.rgb, vColor.w, sunAt(vPlace, normal));
#else
  vec4 land = vColor;
#endif
#ifdef SHADOWS
  if (water.z > 0.0) {
    vec2 wobble = swell(vPlace.xz * vec2(1.5, 4.0)).xy * (0.02 + min(water.x, 0.3) * 0.7) / vScreen.w;
    vec2 at = vScreen.xy / vScreen.w * 0.5 + 0.5 + wobble;
    // Smeared up and down, as on a wet street.
    const vec2 smear = vec2(0.0, 0.0035);
    vec3 image = (textureLod(mirror, at + smear, 0.0).rgb + textureLod(mirror, at - smear, 0.0).rgb) * 0.5;
    float grazing = 1.0 - normalize(eye - vPlace).y;
    float level = (1.0 - smoothstep(0.0, 0.4, vPlace.y - water.x)) * (1.0 - fogAt(vPlace));
    land.rgb = mix(land.rgb, image, water.z * vColor.w * level * (0.2 + 0.6 * grazing * grazing));
  }
#endif
  float line = clamp(1.6 - abs(land.w) * 22.0, 0.0, 1.0);
  pixel = vec4(land.rgb * (1.0 + line * 0.16) + line * 0.06, 1.0);
}
#endif
