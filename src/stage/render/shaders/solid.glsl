// Cast and scenery. The low tier lights each vertex; the others light each pixel with the same function.
varying vec4 vColor;
#ifdef MIRRORED
varying float vHeight;
#endif
#ifdef PER_PIXEL
varying vec3 vPlace, vNormal;
varying vec3 vFinish;
#endif

// Premultiplied. As a shining thing fades it adds light, where a dull one would turn grey.
vec4 blend(vec3 color, float opacity, float glow) {
  return vec4(color, mix(1.0, opacity, min(glow, 1.0))) * opacity;
}

#ifdef VERTEX
in vec3 position, normal;
in vec4 paint;
// bone, glow, gloss, coat
in vec4 surface;
// A colour, then how far the coat takes it.
in vec4 tint;
// first slot, cast
in vec2 actor;

void main() {
  mat4 pose = readPose(actor.x + surface.x);
  vec3 place = (pose * vec4(position, 1.0)).xyz;
  gl_Position = viewProjection * vec4(place, 1.0);

#ifdef DEPTH_ONLY
  // What shines casts no shadow.
  if (surface.y >= 1.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
#else
  vec3 facing = normalize(mat3(pose) * normal);
  float isCoat = step(0.01, surface.w);
  vec3 albedo = mix(paint.rgb, tint.rgb * surface.w, isCoat * tint.w);
  if (actor.y < 0.5 && surface.y < 1.0) albedo = setApart(albedo);
  vec3 finish = vec3(surface.y * pose[0].w, surface.z, actor.y);
  float opacity = paint.a * pose[1].w;
  // Glass is denser where it is seen edge on.
  float edge = 1.0 - abs(dot(facing, normalize(eye - place)));
  opacity += (1.0 - opacity) * opacity * edge * edge * 1.5 * step(surface.y, 0.5);

#ifdef PER_PIXEL
  vPlace = place;
  vNormal = facing;
  vFinish = finish;
  vColor = vec4(albedo, opacity);
#else
  vColor = blend(shade(place, facing, albedo, finish, 1.0), opacity, finish.x);
#endif
#ifdef MIRRORED
  vHeight = place.y;
#endif
#endif
}
#else
void main() {
#ifdef MIRRORED
  if (vHeight < 0.0) discard;
#endif
#ifdef PER_PIXEL
  vec3 normal = normalize(vNormal);
  pixel = blend(shade(vPlace, normal, vColor.rgb, vFinish, sunAt(vPlace, normal)), vColor.a, vFinish.x);
#ifdef MARKS_GLOW
  // An opaque surface has no use for alpha, so it tells the bloom how much it shines.
  pixel.a = 1.0 - min(vFinish.x * 0.55, 1.0);
#endif
#else
  pixel = vColor;
#endif
}
#endif
