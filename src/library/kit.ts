import type { Screenplay } from '../screenplay/screenplay.ts';
import { loadEffect, loadThing, loadWorld } from './load.ts';
import type { Thing } from './model.ts';
import { MOTIONS } from './motions/index.ts';
import type { Scenery, World } from './world.ts';

/** The pieces of the library that one screenplay uses, by name. Plain data, so it can be posted to a worker. */
export interface Kit {
  /** Each with its body plan's motions filled in. */
  things: Record<string, Thing>;
  worlds: Record<string, World>;
  effects: Record<string, Scenery>;
}

/** All that the stage needs to draw a clip. */
export interface Production {
  screenplay: Screenplay;
  kit: Kit;
}

async function loadEach<Piece>(
  names: string[],
  load: (name: string) => Promise<Piece>,
): Promise<Record<string, Piece>> {
  const entries = [...new Set(names)].map(async (name) => [name, await load(name)] as const);
  return Object.fromEntries(await Promise.all(entries));
}

async function loadPerformer(name: string): Promise<Thing> {
  const thing = await loadThing(name);
  return { ...thing, motions: { ...MOTIONS[thing.plan], ...thing.motions } };
}

export async function produce(screenplay: Screenplay): Promise<Production> {
  const { cast, shots } = screenplay;
  const thingNames = cast.map((role) => role.thing);
  const worldNames = shots.map((shot) => shot.world);
  const effectNames = shots.flatMap((shot) => shot.effects);
  const [things, worlds, effects] = await Promise.all([
    loadEach(thingNames, loadPerformer),
    loadEach(worldNames, loadWorld),
    loadEach(effectNames, loadEffect),
  ]);
  return { screenplay, kit: { things, worlds, effects } };
}
