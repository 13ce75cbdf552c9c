import {
  CustomBlending,
  GLSL3,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import common from './shaders/common.glsl?raw';

/** Premultiplied alpha, with which one draw call can both cover and add light. */
export const BLENDED = {
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
} as const;

/** Each shader file holds both its stages, told apart by `VERTEX`. */
export function createMaterial(
  sources: string[],
  flags: string[],
  parameters: ShaderMaterialParameters,
): RawShaderMaterial {
  const code = [...flags.map((flag) => `#define ${flag}`), common, ...sources].join('\n');
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: `#define VERTEX\n${code}`,
    fragmentShader: code,
    ...parameters,
  });
}
