import { ISLANDS } from '../../library/islands.ts';
import { ACTING_AREA } from '../../screenplay/limits.ts';
import { floats, isA, type Actor, type Scene } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Setting } from './actions.ts';
import { block, type Blocking } from './block.ts';
import { move } from './room.ts';

/** The water in front of the islet. */
const OFFSHORE = { centerZ: -1.4, halfWidth: ACTING_AREA.halfWidth, halfDepth: 2.8 };

/** Who needs dry land: buildings and trees, anyone who is only beside the water, and all who are tied to them. */
function landlubbersOf({ actors, ties }: Scene, isBeside: boolean): Set<Actor> {
  const ashore = new Set(
    actors.filter(
      (actor) => !floats(actor) && (isBeside || (isA(actor, 'building', 'plant') && actor.thing.metres > 2)),
    ),
  );
  // Layers alone keep a boat near a tower, or in front of it.
  const binding = ties.filter(({ kind }) => !isOneOf(kind, ['with', 'beside', 'front', 'facing']));
  for (const actor of ashore) {
    for (const { from, kind, to } of binding) {
      if (from !== actor && to !== actor) continue;
      // Who rides a boat, or is to the left of one, stays with it.
      if (floats(to) && kind !== 'holding') return new Set();
      ashore.add(from).add(to);
    }
  }
  return ashore;
}

const partOf = ({ actors, ties }: Scene, has: (actor: Actor) => boolean): Scene => ({
  actors: actors.filter(has),
  ties: ties.filter(({ from, to }) => has(from) && has(to)),
});

/** Blocks a scene. In a world of water, what belongs on land is given an island to stand on. */
export function blockWithShore(
  scene: Scene,
  setting: Setting,
  isBeside: boolean,
  seconds: number,
  seed: number,
): Blocking & { island?: string } {
  const ashore = setting === 'water' ? landlubbersOf(scene, isBeside) : new Set();
  if (ashore.size === 0) return block(scene, setting, ACTING_AREA, seconds, seed);
  const island = ashore.size < scene.actors.length ? 'islet' : 'island';
  const top = ISLANDS[island];
  const land = block(
    partOf(scene, (actor) => ashore.has(actor)),
    'land',
    top,
    seconds,
    seed,
  );
  const water = block(
    partOf(scene, (actor) => !ashore.has(actor)),
    setting,
    OFFSHORE,
    seconds,
    seed,
  );
  return { pieces: [...water.pieces, ...move(land.pieces, [0, top.height, 0])], follow: false, island };
}
