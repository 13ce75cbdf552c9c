// x: wave height; y: caustics; z: reflection.
uniform vec3 water;

varying vec3 vColor;
#ifdef PER_PIXEL
varying vec3 vPlace, vNormal;
varying vec4 vScreen;
varying float vIsGround;
#endif

// The water's slope along x and z, then its height.
vec3 swell(vec2 at) {
  float time = moment.x * moment.y * TAU;
  vec3 phases = vec3(dot(at, vec2(0.42, 0.66)) + time, dot(at, vec2(-0.8, 0.5)) + time, dot(at, vec2(0.3, -1.5)) - 2.0 * time);
  vec3 sizes = vec3(0.5, 0.32, 0.18);
  vec3 slopes = cos(phases) * sizes;
  return vec3(dot(slopes, vec3(0.42, -0.8, 0.3)), dot(slopes, vec3(0.66, 0.5, -1.5)), dot(sin(phases), sizes));
}

vec3 shadeLand(vec3 place, vec3 normal, vec3 albedo, float isGround, float sun) {
  float near = isGround / (1.0 + dot(place.xz, place.xz) * 0.0005);
  if (water.x + water.y > 0.0) {
    vec3 wave = swell(place.xz);
    vec3 ripple = swell(place.zx * vec2(3.3, 1.4) + wave.xy * 1.6);
    normal = normalize(normal - vec3(wave.x, 0.0, wave.y) * min(water.x, 0.5) * near * 1.4);
    float crest = smoothstep(0.45, 0.8, wave.z * 0.55 + ripple.z * 0.6) * step(0.001, water.x);
    float web = smoothstep(0.3, 0.0, abs(ripple.z + wave.z * 0.4)) * water.y;
    albedo = albedo * (1.0 + wave.z * near * 0.22) + (albedo * 0.6 + 0.08) * (crest + web) * near;
  }
  return shade(place, normal, albedo, vec4(0.0), sun);
}

#ifdef VERTEX
in vec3 position, normal;
in vec4 paint, surface;

void main() {
  vec3 place = position;
  place.y += swell(place.xz).z * water.x * surface.z * smoothstep(60.0, 20.0, length(place.xz));
  gl_Position = viewProjection * vec4(place, 1.0);
#ifdef MIRRORED
  // The ground is the mirror; only the ridges show in it.
  if (surface.z > 0.5 || place.y < -0.5) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#endif
#ifdef PER_PIXEL
  vColor = paint.rgb;
  vPlace = place;
  vNormal = normal;
  vScreen = gl_Position;
  vIsGround = surface.z;
#else
  vColor = shadeLand(place, normal, paint.rgb, surface.z, 1.0);
#endif
}
#else
uniform sampler2D mirror;

void main() {
#ifdef PER_PIXEL
  vec3 normal = normalize(vNormal);
  vec3 color = shadeLand(vPlace, normal, vColor, vIsGround, sunAt(vPlace, normal));
#ifdef SHADOWS
  if (water.z > 0.0) {
    vec2 wobble = swell(vPlace.xz * vec2(1.5, 4.0)).xy * (0.025 + min(water.x, 0.3) * 0.7) / vScreen.w;
    vec3 image = texture(mirror, vScreen.xy / vScreen.w * 0.5 + 0.5 + wobble).rgb;
    float grazing = 1.0 - normalize(eye - vPlace).y;
    float level = smoothstep(0.4, 0.0, vPlace.y - water.x) * (1.0 - fogAt(vPlace));
    color = mix(color, image, water.z * vIsGround * level * (0.2 + 0.6 * grazing * grazing));
  }
#endif
  pixel = vec4(color, 1.0);
#else
  pixel = vec4(vColor, 1.0);
#endif
}
#endif
