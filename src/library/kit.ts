import type { Stuff } from '../screenplay/cues.ts';
import type { Figure, MotionName, Role, Screenplay } from '../screenplay/screenplay.ts';
import { FEELINGS } from '../screenplay/terms.ts';
import { modelKey, takeOf } from '../screenplay/variant.ts';
import { daylitTwinOf } from './atmosphere.ts';
import { loadEffect, loadWorld } from './load.ts';
import type { Grain } from './materials/shader.ts';
import type { Thing } from './model.ts';
import { MOTIONS } from './motions/index.ts';
import { strike } from './strike.ts';
import type { StuffLook } from './stuffs.ts';
import { loadVariant } from './variants/load.ts';
import { loadNotices, withLetters } from './words/load.ts';
import type { Notice } from './words/notice.ts';
import type { Scenery, World } from './world.ts';

/** The pieces of the library that one screenplay uses, by name. Plain data, so it can be posted to a worker. */
export interface Kit {
  /** By `modelKey`, each with its body plan's motions filled in. */
  things: Record<string, Thing>;
  worlds: Record<string, World>;
  effects: Record<string, Scenery>;
  /** Each shot's lines, typeset. Left out where there are none. */
  notices?: Notice[][];
  /** Only for a clip that has puffs. */
  stuffs?: Record<Stuff, StuffLook>;
  /** Only for a clip that has a pattern or a wipe. */
  grain?: Grain;
}

/** All that the stage needs to draw a clip. */
export interface Production<Play extends Screenplay = Screenplay> {
  screenplay: Play;
  kit: Kit;
}

async function loadEach<Piece>(
  names: string[],
  load: (name: string) => Promise<Piece>,
): Promise<Record<string, Piece>> {
  const entries = [...new Set(names)].map(async (name) => [name, await load(name)] as const);
  return Object.fromEntries(await Promise.all(entries));
}

/** The poses that a figure holds at any time. */
const posesOf = ({ feels, cues = [] }: Figure): (MotionName | undefined)[] => [
  feels,
  ...cues.map((cue) => (cue.kind === 'pose' ? cue.motion : undefined)),
];

async function loadPerformer({ thing: name, variant = {} }: Role, figures: Figure[]): Promise<Thing> {
  const poses = new Set(figures.flatMap(posesOf));
  const feelings = FEELINGS.filter((feeling) => poses.has(feeling));
  const faces = feelings.length > 0 ? import('./feelings/feel.ts') : undefined;
  const events = figures.some(({ cues }) => cues) ? import('./story-kit.ts') : undefined;
  // Whoever plays a routine holds `steady` throughout.
  const routines = poses.has('steady') ? import('./motions/exercises.ts') : undefined;
  const antics = [...poses].some((pose) => pose?.startsWith('antic')) && import('./motions/antics.ts');
  const rubble = poses.has('rubble') && import('./rubble.ts');
  const { take, finish } = figures[0] ?? {};
  const isRecolored = figures.some(({ cues }) => cues?.some(({ kind }) => kind === 'tint'));
  const materials = (finish ?? variant.details) && import('./materials/finish.ts');
  return loadVariant(name, takeOf(variant, take), async (blank) => {
    const lettered = await withLetters(name, blank);
    const made = (await materials)?.madeOf(lettered, finish, variant.details) ?? lettered;
    const thing = isRecolored ? (await events!).withBroadCoat(made) : made;
    const gestures = (await events)?.gesturesOf(thing.plan);
    const exercises = (await routines)?.exercisesOf(thing.plan);
    const motions = {
      ...MOTIONS[thing.plan],
      ...gestures,
      ...exercises,
      ...(antics && (await antics).anticsOf(thing.plan)),
      ...thing.motions,
    };
    const performer = { ...thing, motions };
    const feeling = faces ? (await faces).withFeelings(performer, feelings) : performer;
    return rubble ? (await rubble).withRubble(feeling) : feeling;
  });
}

/** Every world that is shown, each without the furniture that its cast brings. */
async function loadSets({ cast, shots }: Screenplay): Promise<Kit['worlds']> {
  const named = await loadEach(
    shots.map((shot) => shot.world),
    loadWorld,
  );
  const shown = shots.map((shot) => daylitTwinOf(named[shot.world]!, shot) ?? shot.world);
  const sets = await loadEach(shown, async (name) => {
    const figures = shots.filter((_, index) => shown[index] === name).flatMap((shot) => shot.figures);
    return strike(
      await loadWorld(name),
      figures.map(({ role }) => cast[role]!.thing),
    );
  });
  return { ...named, ...sets };
}

/** Every model that the cast needs: one for each role, and one for each further look in a crowd. */
function loadPerformers({ cast, shots }: Screenplay): Promise<Kit['things']> {
  const figures = shots.flatMap((shot) => shot.figures);
  const keyOf = (figure: Figure): string => modelKey(cast[figure.role]!, figure);
  const roles = new Map([
    ...cast.map((role) => [modelKey(role), role] as const),
    ...figures.map((figure) => [keyOf(figure), cast[figure.role]!] as const),
  ]);
  return loadEach([...roles.keys()], (key) =>
    loadPerformer(
      roles.get(key)!,
      figures.filter((figure) => keyOf(figure) === key),
    ),
  );
}

async function loadGrain(things: Thing[], shots: Screenplay['shots']): Promise<Grain | undefined> {
  const isNeeded =
    things.some(({ parts }) => parts.some(({ grain }) => grain)) ||
    shots.some(({ figures }) => figures.some(({ cues }) => cues?.some(({ kind }) => kind === 'wipe')));
  return isNeeded ? (await import('./materials/shader.ts')).grainFor(things) : undefined;
}

export async function produce<Play extends Screenplay>(screenplay: Play): Promise<Production<Play>> {
  const { shots } = screenplay;
  const effectNames = shots.flatMap((shot) => shot.effects);
  const [things, worlds, effects, notices, events] = await Promise.all([
    loadPerformers(screenplay),
    loadSets(screenplay),
    loadEach(effectNames, loadEffect),
    loadNotices(shots),
    shots.some(({ puffs }) => puffs?.length) ? import('./story-kit.ts') : undefined,
  ]);
  const grain = await loadGrain(Object.values(things), shots);
  return { screenplay, kit: { things, worlds, effects, notices, stuffs: events?.STUFFS, grain } };
}
