import { basename } from 'node:path';
import type { Plugin } from 'rolldown';
import { prune } from './prune.ts';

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
  'WebGLMaterials.js': inert(
    'WebGLMaterials',
    'refreshFogUniforms',
    'refreshMaterialUniforms(_, material) { material.uniformsNeedUpdate = false; }',
  ),
  'MeshBasicMaterial.js': inert('MeshBasicMaterial', ''),
  'CubeTexture.js': inert('CubeTexture', ''),
  'CubeDepthTexture.js': inert('CubeDepthTexture', ''),
  'Data3DTexture.js': inert('Data3DTexture', ''),
  'DataArrayTexture.js': inert('DataArrayTexture', ''),
};

/** Conditions in three's sources that never vary for the stage, and what each comes to. */
const CONSTANTS: [RegExp, string][] = [
  [/parameters\.isRawShaderMaterial/g, 'true'],
  [/material\.isRawShaderMaterial/g, 'true'],
  [/(?<![.\w])xr\.(enabled|isPresenting)/g, 'false'],
  [/\b_clippingEnabled(?= ===)/g, 'false'],
  [/\b(_nodesHandler|output)(?= [!=]== null)/g, 'null'],
  [/(?<=const background = )getBackground\( scene \)/g, 'null'],
  [/transmissiveObjects\.length/g, '0'],
  // Each extension is a round trip to the GPU's process. Any that is needed is asked for when it is used.
  [/extensions\.init\(\)/g, 'void 0'],
  [/extensions\.has\( '(\w+_filter_anisotropic|\w+_float_linear)' \)/g, 'false'],
  [/extensions\.get\( 'EXT_color_buffer_float' \)/g, 'void 0'],
  [/(?<=const HAS_(?!EXTENSIONS)\w+ = ).*/g, 'false;'],
  [/materialProperties\.needs(Lights|LightProbeGrid)(?! =)/g, 'false'],
  [/(?<=const _colorKeywords = )\{[^}]*\}/g, '{}'],
  [/p === \w+_(S3TC|PVRTC|ETC\d|ASTC|BPTC|RGTC\d|EAC)\w*Format/g, 'false'],
];

/** Methods that the page may call by message, and flags that the browser may set. */
const OUR_MEMBERS = /(?<=^ {2}(async )?)\w+(?=[(<].*[{(]$)|\bis[A-Z]\w*/gm;
const THREE_SOURCE = /three[\\/]src[\\/]/;

/** Builds three from its sources, less what the stage does not use. */
export function leanThree(): Plugin {
  const ourMembers = new Set<string>();
  let hasThree = false;
  return {
    name: 'lean-three',
    resolveId: {
      filter: { id: /^three$/ },
      handler(_, importer) {
        hasThree = true;
        return this.resolve('three/src/Three.js', importer);
      },
    },
    load: {
      filter: { id: THREE_SOURCE },
      handler: (id) => STAND_INS[basename(id)],
    },
    transform(code, id) {
      if (!THREE_SOURCE.test(id)) {
        for (const [name] of code.matchAll(OUR_MEMBERS)) ourMembers.add(name);
      } else if (/(WebGL(Renderer|Programs?|Background|Textures|Utils)|\bColor)\.js$/.test(id)) {
        return CONSTANTS.reduce((folded, [pattern, value]) => folded.replace(pattern, value), code);
      }
    },
    renderChunk: (code) => (hasThree ? prune(code, ourMembers) : null),
  };
}
