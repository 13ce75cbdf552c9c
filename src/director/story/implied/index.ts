import { doersOf, type Beat, type Member, type Scene } from '../../../script/script.ts';
import type { Setting } from '../../block/actions.ts';
import { extraCalled } from '../../cast/members.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { isA, type Actor } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import { remembered } from '../../remembered.ts';
import type { Given, Staging } from '../givens.ts';
import { DOERS } from './doers.ts';
import { knacksFor } from './knacks/index.ts';
import { OBJECTS } from './objects.ts';
import { PLACES } from './places.ts';
import { POSES } from './poses.ts';
import type { Context, Rule } from './rule.ts';
import { STARTS } from './starts.ts';
import { WATER } from './water.ts';

/** Ends the id of a member that the script does not have. */
const IMPLIED = ' (implied)';
const UNNAMED_DOER = `person${IMPLIED}`;

const natureRules = remembered<void, Record<string, Rule>[]>(
  async () => (await import('./nature/index.ts')).NATURE,
);

const bearingRules = remembered<void, Record<string, Rule>>(
  async () => (await import('./bearings.ts')).BEARINGS,
);

/** Whether a beat may take a place or a posture for granted. */
function hasABearing(beat: Beat): boolean {
  const { kind, family, where } = verbOf(beat);
  return isOneOf(kind, ['go', 'pose', 'shift'])
    ? beat.where !== 'away'
    : Boolean(family ?? (beat.from && beat.to)) || where === 'to' || beat.does === 'blink';
}

const handlingRules = remembered<void, { HANDLING: Record<string, Rule>[]; MATERIALS: Record<string, Rule> }>(
  () => import('./handling/index.ts'),
);

/** Whether a beat does more to a thing than take it or pass it on. */
const isHandiwork = (beat: Beat): boolean =>
  isOneOf(verbOf(beat).kind, ['put', 'send', 'shift', 'strike', 'consume', 'emit', 'switch', 'use']) ||
  (beat.what !== undefined && isOneOf(verbOf(beat).kind, ['pose', 'touch'])) ||
  (beat.from !== undefined && verbOf(beat).kind === 'take') ||
  beat.with !== undefined;

/** Each set of rules but the commonest is fetched only for a scene that may need it. */
async function rulesFor({ beats = [] }: Pick<Scene, 'beats'>, actors: readonly Actor[]): Promise<Rule[]> {
  const subjects = beats.flatMap((beat) =>
    beat.who ? [...doersOf(beat), beat.does === 'emerge' && beat.from] : beat.what,
  );
  const isOfNature = actors.some((actor) => subjects.includes(actor.id) && !isA(actor, 'person', 'creature'));
  const isMachine = actors.some(
    (actor) => subjects.includes(actor.id) && isA(actor, 'vehicle', 'object', 'furniture', 'building'),
  );
  const [bearings, nature, handling, knacks] = await Promise.all([
    beats.some(hasABearing) ? bearingRules() : {},
    isOfNature ? natureRules() : [],
    isMachine || beats.some(isHandiwork) ? handlingRules() : undefined,
    knacksFor(beats),
  ]);
  const { HANDLING = [], MATERIALS = {} } = handling ?? {};
  // Tried in this order, each on the beat as the last one left it.
  const sets = [
    POSES,
    bearings,
    ...nature,
    DOERS,
    ...HANDLING,
    WATER,
    PLACES,
    MATERIALS,
    knacks,
    OBJECTS,
    STARTS,
  ];
  return sets.flatMap((rules) => Object.values<Rule>(rules));
}

/** The scene with nothing left to be understood, and the members that it takes: the pan, the pond, the chair. */
export async function withImplied(
  scene: Scene | Staging,
  actors: readonly Actor[],
  setting: Setting,
): Promise<[Staging, Member[]]> {
  const rules = await rulesFor(scene, actors);
  const added = new Map<string, Member>();
  const start: Given[] = [...(scene.start ?? [])];
  const earlier: Beat[] = [];
  const actorCalled = (id?: string): Actor | undefined => actors.find((actor) => actor.id === id);
  function need(thing: string, others: readonly string[] = []): string {
    const id = actors.find(({ name }) => name === thing)?.id ?? thing + IMPLIED;
    const mix = others.length > 0 ? [thing, ...others].map((each) => ({ thing: each })) : undefined;
    if (!actorCalled(id)) added.set(id, { id, thing, mix });
    return id;
  }
  scene.beats?.forEach((written, index, beats) => {
    const around = {
      asked: written.does,
      earlier,
      previous: beats[index - 1],
      later: beats.slice(index + 1),
      actors,
      setting,
      world: scene.world,
      start,
      need,
    };
    const contextOf = (beat: Beat): Context => {
      const [doer, what, to] = [doersOf(beat)[0], beat.what, beat.to].map(actorCalled);
      return { ...around, verb: verbOf(beat), doer, what, to };
    };
    let beat = { ...written };
    let context = contextOf(beat);
    for (const rule of rules) {
      const meant = rule(beat, context);
      if (!meant) continue;
      beat = { ...beat, ...meant };
      context = contextOf(beat);
    }
    earlier.push(beat);
  });
  const unnamed = added.get(UNNAMED_DOER);
  if (!unnamed) return [{ ...scene, beats: earlier, start }, [...added.values()]];
  // What a beat means depends on its doer's hands, so the scene is gone through again with the doer known.
  const person = { ...(await extraCalled(unnamed.thing)), id: unnamed.id };
  const [staging, others] = await withImplied(scene, [...actors, person], setting);
  return [staging, [unnamed, ...others]];
}
