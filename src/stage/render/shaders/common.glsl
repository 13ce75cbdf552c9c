precision highp float;
precision highp int;

const float TAU = 6.2831853;

uniform mat4 viewProjection;
uniform vec3 eye;
// x: progress through the shot; y: whole swells in a shot; z: lightning; w: 0 when lights must hold steady.
uniform vec4 moment;

#ifdef VERTEX
#define varying out
uniform highp sampler2D poses;

// A bone's matrix, with its glow in [0].w and its opacity in [1].w.
mat4 readPose(float slot) {
  int index = int(slot + 0.5);
  ivec2 texel = ivec2((index & 63) * 4, index >> 6);
  return mat4(
    texelFetch(poses, texel, 0),
    texelFetch(poses, texel + ivec2(1, 0), 0),
    texelFetch(poses, texel + ivec2(2, 0), 0),
    texelFetch(poses, texel + ivec2(3, 0), 0)
  );
}
#else
#define varying in
out vec4 pixel;
#endif

float luma(vec3 color) {
  return dot(color, vec3(0.3, 0.59, 0.11));
}
