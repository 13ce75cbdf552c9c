import type { Tier } from '../frame.ts';
import type { Material, MaterialOptions } from '../gpu/material.ts';
import type { Pass } from './dressing.ts';
import { createMaterial } from './material.ts';
import land from './shaders/land.glsl?raw';
import light from './shaders/light.glsl?raw';
import picture from './shaders/picture.glsl?raw';
import solid from './shaders/solid.glsl?raw';
import sprite from './shaders/sprite.glsl?raw';
import type { Uniforms } from './uniforms.ts';

export type Passes = Record<Tier | 'sketch' | 'shadow' | 'mirror' | 'cutout' | 'backdrop' | 'title', Pass>;

/** Materials cost nothing until they are first drawn with, so a page compiles only the tiers that it reaches. */
export function createPasses({ scene: uniforms, sky: skyUniforms, title: titleUniforms }: Uniforms): Passes {
  const lit = (source: string, flags: string[], options?: Partial<MaterialOptions>): Material =>
    createMaterial([light, source], flags, { uniforms, ...options });
  const solids = (flags: string[], options?: Partial<MaterialOptions>): Pass => {
    const opaque = lit(solid, flags.includes('SHADOWS') ? [...flags, 'MARKS_GLOW'] : flags, options);
    const glass = lit(solid, flags, { ...options, blend: 'over' });
    return { cast: opaque, scenery: opaque, glassCast: glass, glassScenery: glass };
  };
  const sky = createMaterial([picture], [], { uniforms: skyUniforms, depth: 'tested', side: 'both' });
  const sprites = createMaterial([sprite], [], { uniforms, blend: 'over', depth: 'tested', side: 'both' });
  const overlay = lit(solid, [], { blend: 'over', depth: 'tested' });
  const tier = (...flags: string[]): Pass => {
    const pass = solids(flags);
    const water = lit(land, flags);
    // Dry land that mirrors nothing is one more solid, which saves most pages a shader.
    return {
      ...pass,
      land: flags.includes('SHADOWS') ? lit(land, [...flags, 'DRY']) : pass.scenery,
      water,
      sky,
      sprites,
      overlay,
    };
  };
  const mirroredLand = lit(land, ['MIRRORED'], { side: 'back' });
  const depth = lit(solid, ['DEPTH_ONLY'], { depth: 'only' });
  const low = tier();
  const medium = tier('PER_PIXEL');
  return {
    sketch: { ...low, water: low.scenery, sprites: undefined },
    low,
    medium,
    high: tier('PER_PIXEL', 'SHADOWS'),
    shadow: { cast: depth, glassCast: depth, scenery: depth },
    // A mirror turns triangles inside out.
    mirror: {
      ...solids(['MIRRORED'], { side: 'back' }),
      land: mirroredLand,
      water: mirroredLand,
      sky,
      sprites,
    },
    backdrop: { ...medium, land: undefined, water: undefined, sky: undefined },
    cutout: { cast: medium.cast, glassCast: medium.glassCast },
    title: {
      title: createMaterial([picture], [], {
        uniforms: titleUniforms,
        blend: 'over',
        depth: 'ignored',
        side: 'both',
      }),
    },
  };
}
