import { basename } from 'node:path';
import type { Plugin } from 'rolldown';
import { prune } from './prune.ts';
import { shortenNames } from './shorten-names.ts';

/** A constructor whose instances have these methods, which do nothing, and these fields. */
const inert = (name: string, methods: string, fields = ''): string =>
  `export function ${name}() { return { ${methods.replace(/\w+/g, '$&() {},')} ${fields} }; }`;

/** The renderer's parts that the stage never uses: it has its own shaders, lights, shadows and sky. */
const STAND_INS: Record<string, string> = {
  'ShaderChunk.js': 'export const ShaderChunk = {};',
  'ShaderLib.js': 'export const ShaderLib = {};',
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
  'UniformsLib.js': 'export const UniformsLib = {};',
  'WebGLLights.js': inert('WebGLLights', 'setup setupView', 'state: { version: 0 }'),
  'Frustum.js': inert('Frustum', 'setFromProjectionMatrix'),
  'FrustumArray.js': inert('FrustumArray', ''),
  'DataArrayTexture.js': inert('DataArrayTexture', ''),
};

/** Methods that are never called, but that `prune` must keep, as other classes have some of the same names. */
const UNCALLED: Record<string, string> = {
  'BufferAttribute.js': 'copy applyMatrix3 applyMatrix4 applyNormalMatrix transformDirection',
  'BufferGeometry.js':
    'copy applyMatrix4 setFromPoints computeBoundingBox computeBoundingSphere lookAt center translate scale',
  'Camera.js': 'copy',
  'Color.js': 'setStyle setHSL',
  'Material.js': 'copy',
  'Mesh.js': 'copy',
  'Object3D.js': 'copy applyMatrix4 lookAt',
  'RenderTarget.js': 'copy',
  'Scene.js': 'copy',
  'ShaderMaterial.js': 'copy',
};

const methodCalled = (name: string): RegExp => new RegExp(String.raw`^\t${name}\(.*?^\t}`, 'gms');

/** Conditions that never vary for the stage: the file, the condition and what it comes to. */
const CONSTANTS: [file: string, pattern: RegExp, value: string][] = [
  ['WebGLProgram.js', /parameters\.isRawShaderMaterial/g, 'true'],
  ['WebGLPrograms.js', /(?<=const HAS_(?!EXTENSIONS)\w+ = ).*/g, 'false;'],
  ['WebGLPrograms.js', /parameters\.isRawShaderMaterial(?= === false)/g, 'true'],
  ['WebGLBackground.js', /(?<=const background = )getBackground\( scene \)/g, 'null'],
  ['WebGLRenderer.js', /materialProperties\.needs(Lights|LightProbeGrid)(?! =)/g, 'false'],
  ['WebGLRenderer.js', /\b_clippingEnabled(?= ===)/g, 'false'],
  ['WebGLUtils.js', /p === \w+_(S3TC|PVRTC|ETC\d|ASTC|BPTC|RGTC\d|EAC)\w*Format/g, 'false'],
  ['WebGLRenderer.js', /transmissiveObjects\.length > 0|material\.wireframe === true/g, 'false'],
  [
    'WebGLRenderer.js',
    /object\.frustumCulled|_this\.sortObjects|(?<=if \( )(isIntegerFormat|sortObjects)/g,
    'false',
  ],
  ['WebGLGeometries.js', /getWireframeAttribute: getWireframeAttribute,/g, ''],
  ['WebGLPrograms.js', /^\t{3}\w+: (HAS_|lights\.).*/gm, ''],
  ['WebGLPrograms.js', /(?<=const shaderID = ).*/g, 'undefined;'],
  ['WebGLProgram.js', /(resolveIncludes|replace\w+Nums|unrollLoops)\( (\w+Shader)[^)]*\)/g, '$2'],
  ['WebGLProgram.js', /(?<== )generate(\w+Define|VertexExtensions)\( parameters \)/g, "''"],
  ['WebGLState.js', /material\.stencilWrite\b|blending !== CustomBlending/g, 'false'],
  ['WebGLAttributes.js', /updateRanges\.length === 0/g, 'true'],
  // Every texture is flat and RGBA or depth, and is sent whole.
  ['WebGLTextures.js', /updateRanges\.length === 0/g, 'true'],
  ['WebGLTextures.js', /(texture\.)?mipmaps\.length > 0|glFormat === _gl\.(?!RGBA )\w+/g, 'false'],
  [
    'WebGLTextures.js',
    /renderTarget\.stencilBuffer|texture\.isData3DTexture|(?<=if \( )(normalized|useStencil)(?= \))/g,
    'false',
  ],
  // Every uniform is a flat texture or is made of floats.
  ['WebGLUniforms.js', /return setValue(V\du?i|M2|T3D|T6|T2DArray)\w*/g, 'return'],
  ...Object.entries(UNCALLED).flatMap(([file, names]) =>
    names.split(' ').map((name): [string, RegExp, string] => [file, methodCalled(name), '']),
  ),
  ['Color.js', /(?<=const _colorKeywords = )\{[^}]*\}/g, '{}'],
  // These save time, not bytes: each extension is a round trip to the GPU's process. One that is used is asked for then.
  ['WebGLRenderer.js', /extensions\.init\(\)/g, 'void 0'],
  ['WebGLTextures.js', /extensions\.has\( '\w+_(filter_anisotropic|float_linear)' \)/g, 'false'],
  ['WebGLTextures.js', /extensions\.get\( 'EXT_color_buffer_float' \)/g, 'void 0'],
];

/** Methods that the page may call by message, and flags that the browser may set. */
const OUR_MEMBERS = /(?<=^ {2}(async )?)\w+(?=[(<].*[{(]$)|\bis[A-Z]\w*/gm;
const THREE_SOURCE = /three[\\/]src[\\/]/;

/**
 * Builds three from its sources, less what the stage does not use. A feature is cut here only if that saves 500
 * bytes gzipped, and a rewrite that no longer applies fails the build.
 */
export function leanThree(): Plugin {
  const ourMembers = new Set<string>();
  const missed = new Set<string | RegExp>([
    ...Object.keys(STAND_INS),
    ...CONSTANTS.map(([, pattern]) => pattern),
  ]);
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
      handler(id) {
        missed.delete(basename(id));
        return STAND_INS[basename(id)];
      },
    },
    transform(code, id) {
      if (!THREE_SOURCE.test(id)) {
        for (const [name] of code.matchAll(OUR_MEMBERS)) ourMembers.add(name);
        return null;
      }
      for (const [file, pattern, value] of CONSTANTS) {
        if (file !== basename(id) || code.search(pattern) < 0) continue;
        missed.delete(pattern);
        code = code.replace(pattern, value);
      }
      return code;
    },
    buildEnd(error) {
      if (error || !hasThree || missed.size === 0) return;
      this.error(
        `These match nothing in this version of three. Update or drop them:\n${[...missed].join('\n')}`,
      );
    },
    renderChunk: (code) => (hasThree ? shortenNames(prune(code, ourMembers)) : null),
  };
}
