#ifndef VERTEX
// xy: the reach of the blur; z: the brightness below which nothing blooms; w: gain.
uniform vec4 blur;

vec3 bright(vec2 offset) {
  vec3 color = look(vUv + offset * blur.xy);
  return color * smoothstep(blur.z, blur.z + 0.3, max(color.r, max(color.g, color.b)));
}

void main() {
  vec3 sum = bright(vec2(1.0, 0.4)) + bright(vec2(-0.4, 1.0)) + bright(vec2(-1.0, -0.4)) + bright(vec2(0.4, -1.0));
  pixel = vec4(sum * 0.25 * blur.w, 0.0);
}
#endif
