// A texture on a mesh: the sky, and the title card.
varying vec2 vUv;

#ifdef VERTEX
uniform mat4 transform;
in vec3 position;
in vec2 uv;

void main() {
  vUv = uv;
  gl_Position = transform * vec4(position, 1.0);
}
#else
uniform sampler2D picture;
uniform vec4 gain;

void main() {
  pixel = texture(picture, vUv) * gain;
}
#endif
