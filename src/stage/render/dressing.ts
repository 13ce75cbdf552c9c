import type { Grain } from '../../library/materials/shader.ts';
import type { Geometry } from '../gpu/geometry.ts';
import type { Mesh } from '../gpu/gpu.ts';
import type { Material } from '../gpu/material.ts';
import type { Texture } from '../gpu/texture.ts';
import { keepRecent } from '../recent.ts';
import type { Troupe } from '../rig/actor.ts';
import type { FilmSet } from '../set/film-set.ts';
import { createLand, ripples } from '../set/land.ts';
import { createSkyDome, paintSky } from '../set/sky.ts';
import { createSprites } from '../set/sprites.ts';
import type { TitleCard } from '../set/title-card.ts';
import { withGrain } from './grained.ts';

export type Layer =
  | 'cast'
  | 'scenery'
  | 'land'
  | 'water'
  | 'sky'
  | 'glassCast'
  | 'glassScenery'
  | 'sprites'
  | 'overlay'
  | 'title';

/** The material with which a pass draws each layer. A layer that has none is left out. */
export type Pass = Partial<Record<Layer, Material>>;

const landOf = keepRecent(3, createLand);

/** A set's meshes at one level of detail. */
export class Dressing {
  readonly sky: Texture;
  private readonly meshes: (Mesh & { layer: Layer })[] = [];
  private readonly grain?: Grain;
  /** By the plain material that each stands in for. */
  private readonly grained = new Map<Material, Material>();

  constructor(
    { production, shot, company: { troupes }, atmosphere }: FilmSet,
    titleCard: TitleCard,
    detail: number,
  ) {
    const { seed } = production.screenplay;
    const world = production.kit.worlds[shot.world]!;
    const { ground, ridges, hour } = world;
    this.grain = production.kit.grain;
    const addTroupes = (layer: Layer, billing: Troupe['billing'], translucent: boolean): void => {
      for (const troupe of troupes.filter(
        (it) => it.billing === billing && it.isTranslucent === translucent,
      )) {
        this.add(layer, troupe.createGeometry(detail, this.grain));
      }
    };
    this.sky = paintSky(atmosphere, seed, detail);

    // Drawn in this order: what is solid from near to far, so that hidden pixels are skipped, then what blends.
    addTroupes('cast', 'cast', false);
    addTroupes('scenery', 'scenery', false);
    this.add(ripples(ground) ? 'water' : 'land', landOf({ ground, ridges, hour }, seed, detail).toGeometry());
    this.add('sky', createSkyDome(ground.radius !== undefined));
    addTroupes('glassScenery', 'scenery', true);
    addTroupes('glassCast', 'cast', true);
    // The iris is a sprite, and closes over the AI layer too.
    addTroupes('overlay', 'overlay', true);
    this.add(
      'sprites',
      createSprites({
        atmosphere,
        troupes,
        shot,
        stuffs: production.kit.stuffs,
        seed,
        withShafts: detail > 1,
        hasFloor: world.setting !== 'air',
      }),
    );
    this.add('title', titleCard.geometry);
  }

  /** The meshes, made ready for one pass. */
  for(pass: Pass, showsOverlay = false): readonly Mesh[] {
    for (let index = 0; index < this.meshes.length; index++) {
      const mesh = this.meshes[index]!;
      const material = mesh.layer !== 'overlay' || showsOverlay ? pass[mesh.layer] : undefined;
      mesh.material = material && mesh.geometry.attributes.grain ? this.grainedAs(material) : material;
    }
    return this.meshes;
  }

  dispose(): void {
    for (const { geometry } of this.meshes) geometry.dispose();
    for (const material of this.grained.values()) material.dispose();
    this.sky.dispose();
  }

  private grainedAs(plain: Material): Material {
    // A pass that draws only depth has no use for a pattern.
    if (!this.grained.has(plain) && plain.options.depth !== 'only')
      this.grained.set(plain, withGrain(plain, this.grain!));
    return this.grained.get(plain) ?? plain;
  }

  private add(layer: Layer, geometry: Geometry): void {
    this.meshes.push({ layer, geometry, material: undefined });
  }
}
