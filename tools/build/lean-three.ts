import { basename } from 'node:path';
import type { Plugin } from 'rolldown';

/** A constructor whose instances have these methods, which do nothing, and these fields. */
const inert = (name: string, methods: string, fields = ''): string =>
  `export function ${name}() { return { ${methods.replace(/\w+/g, '$&() {},')} ${fields} }; }`;

/** The renderer's parts that the stage never uses: it has its own shaders, lights, shadows and sky. */
const STAND_INS: Record<string, string> = {
  'ShaderChunk.js': 'export const ShaderChunk = {};',
  'ShaderLib.js': 'export const ShaderLib = {};',
  'UniformsLib.js': 'export const UniformsLib = {};',
  'DFGLUTData.js': 'export function getDFGLUT() {}',
  'WebXRManager.js': inert(
    'WebXRManager',
    'addEventListener removeEventListener getEnvironmentBlendMode dispose',
    'enabled: false',
  ),
  'WebGLShadowMap.js': inert('WebGLShadowMap', 'render', 'enabled: false'),
  'WebGLEnvironments.js': inert('WebGLEnvironments', 'dispose', 'get: () => null'),
  'WebGLMorphtargets.js': inert('WebGLMorphtargets', ''),
  'WebGLOutput.js': inert('WebGLOutput', ''),
  'WebGLUniformsGroups.js': inert('WebGLUniformsGroups', 'dispose'),
  'WebGLClipping.js': inert('WebGLClipping', '', 'init: () => false, numPlanes: 0, numIntersection: 0'),
  'BackgroundBlurGenerator.js': inert('BackgroundBlurGenerator', ''),
};

/** Builds three from its sources, less what the stage does not use. */
export function leanThree(): Plugin {
  return {
    name: 'lean-three',
    resolveId: {
      filter: { id: /^three$/ },
      handler(_, importer) {
        return this.resolve('three/src/Three.js', importer);
      },
    },
    load: {
      filter: { id: /three[\\/]src[\\/]/ },
      handler: (id) => STAND_INS[basename(id)],
    },
  };
}
