// The start of every pass that works on a whole picture.
varying vec2 vUv;

#ifdef VERTEX
in vec3 position;

void main() {
  vUv = position.xy * 0.5 + 0.5;
  gl_Position = vec4(position, 1.0);
}
#else
uniform sampler2D source;

vec3 look(vec2 at) {
  return texture(source, at).rgb;
}
#endif
