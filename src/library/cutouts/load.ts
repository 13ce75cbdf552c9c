import type { Vec3 } from '../../screenplay/screenplay.ts';
import { CUTOUT_SHARDS } from '../generated/cutouts/shards.ts';
import { boundsOfParts } from '../measure.ts';
import type { Part, Thing, Vec2 } from '../model.ts';
import { slab } from '../modelling/shapes.ts';
import { GRID, shardOf, type Cutout, type Layer, type Ring } from './cutout.ts';

// In widths of the whole picture.
const THICKNESS = 0.11;
const BEVEL = 0.016;
const RELIEF = 0.007;

function pointsOf(ring: Ring): Vec2[] {
  let [x, y] = [-GRID / 2, 0];
  return Array.from({ length: ring.length / 2 }, (_, index) => {
    x += ring[index * 2]!;
    y += ring[index * 2 + 1]!;
    return [x / GRID, y / GRID];
  });
}

/** Each layer goes right through the silhouette, so the picture reads from behind as well. */
function partOf([paint, level, outline, ...holes]: Layer, profile?: boolean): Part {
  const depth = level === 0 ? THICKNESS : THICKNESS + 2 * RELIEF * level;
  return slab(paint, [0, 0, 0], pointsOf(outline), depth, {
    holes: holes.map(pointsOf),
    bevel: level === 0 ? BEVEL : 0,
    turn: [0, profile ? 90 : 0, 0],
    gloss: 0.2,
  });
}

function thingOf({ layers, profile, hollow, ...traits }: Cutout): Thing {
  const parts = layers.map((layer) => partOf(layer, profile));
  const { min, max } = boundsOfParts(parts);
  const at = (height: number, z = 0): Vec3 => [0, min[1] + (max[1] - min[1]) * height, z];
  const { wornOn } = traits;
  const gripHeight = wornOn === 'head' ? 0.15 : wornOn === 'neck' ? 0.85 : 0.5;
  // A flat shirt hangs in front of its wearer, like a paper doll's. What is held is clear of the fist.
  const gripDepth = wornOn === 'body' ? -0.38 : wornOn ? 0 : -0.2;
  return {
    ...traits,
    parts,
    plan: 'prop',
    // A mask or a shirt must turn with its wearer.
    flat: !wornOn || wornOn === 'head',
    bestYaw: profile ? 72 : 18,
    sockets: {
      grip: { at: at(gripHeight, gripDepth) },
      ...(hollow && { inside: { at: at(0.55, -0.3), width: 0.6 } }),
      ...(profile && { top: { at: at(0.8), width: 0.35 } }),
    },
  };
}

const made = new Map<string, Thing>();

/** A thick, bevelled cut-out of an emoji. */
export async function loadCutout(name: string): Promise<Thing> {
  const shard = (await CUTOUT_SHARDS[shardOf(name)]!()).default;
  if (!Object.hasOwn(shard, name)) throw new RangeError(`The library has nothing called "${name}".`);
  if (!made.has(name)) made.set(name, thingOf(shard[name]!));
  return made.get(name)!;
}
