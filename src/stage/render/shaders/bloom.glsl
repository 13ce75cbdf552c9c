#ifndef VERTEX
// xy: the reach of the blur; z: 1 to take only what shines; w: gain.
uniform vec4 blur;

vec3 bright(vec2 offset) {
  vec4 color = texture(source, vUv + offset * blur.xy);
  float shine = 1.0 - color.a + 0.12 * smoothstep(0.7, 1.0, max(color.r, max(color.g, color.b)));
  return color.rgb * mix(vec3(1.0), color.rgb * shine, blur.z);
}

void main() {
  vec3 sum = bright(vec2(1.0, 0.4)) + bright(vec2(-0.4, 1.0)) + bright(vec2(-1.0, -0.4)) + bright(vec2(0.4, -1.0));
  pixel = vec4(sum * 0.25 * blur.w, 0.0);
}
#endif
