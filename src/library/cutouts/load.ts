import { CUTOUT_SHARDS } from '../generated/cutouts/shards.ts';
import type { Part, Thing, Vec2 } from '../model.ts';
import { slab } from '../modelling/shapes.ts';
import { GRID, shardOf, stepAt, type Cutout, type Layer, type Ring } from './cutout.ts';
import { propOf, THICKNESS } from './prop.ts';

// In widths of the whole picture.
const BEVEL = 0.016;
const RELIEF = 0.007;

function pointsOf(ring: Ring): Vec2[] {
  let [x, y] = [-GRID / 2, 0];
  return Array.from({ length: ring.length / 2 }, (_, index) => {
    x += stepAt(ring, index * 2);
    y += stepAt(ring, index * 2 + 1);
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

const thingOf = ({ layers, ...traits }: Cutout): Thing =>
  propOf(
    layers.map((layer) => partOf(layer, traits.profile)),
    traits,
  );

const made = new Map<string, Thing>();

/** A thick, bevelled cut-out of an emoji, or the name of the model that has replaced it. */
export async function loadCutout(name: string): Promise<Thing | string> {
  const shard = (await CUTOUT_SHARDS[shardOf(name)]!()).default;
  if (!Object.hasOwn(shard, name)) throw new RangeError(`The library has nothing called "${name}".`);
  const cutout = shard[name]!;
  if (typeof cutout === 'string') return cutout;
  if (!made.has(name)) made.set(name, thingOf(cutout));
  return made.get(name)!;
}
