import { affords } from '../../library/affordances.ts';
import type { Hex } from '../../screenplay/screenplay.ts';
import { doersOf, type Beat } from '../../script/script.ts';
import { verbOf } from '../cast/pastimes.ts';
import { floats } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import type { Body } from './body.ts';
import type { Staging } from './givens.ts';
import type { Story } from './story.ts';
import type { Shore } from './waterline.ts';

/** The shore that each world has, if it is not a grassy bank. */
const SHORE_OF: Partial<Record<string, Shore>> = {
  ocean: 'strand',
  harbour: 'quay',
  'swimming pool': 'quay',
  beach: 'inlet',
  snow: 'inlet',
};

const [SNOW, SAND]: Hex[] = ['#f2f8ff', '#eecb8a'];
/** The colour of a hill, by the world or the shore that it stands on. */
const EARTHS: Partial<Record<string, Hex>> = {
  snow: SNOW,
  'ice shelf': SNOW,
  beach: SAND,
  strand: SAND,
  desert: SAND,
  canyon: SAND,
  savanna: SAND,
};

/** Whether a world of land has a sea to bring forward. */
export const hasInlet = (world = ''): boolean => SHORE_OF[world] === 'inlet';

/** Whether a beat leads into or out of water that it does not name. */
export const takesToWater = (beat: Beat): boolean =>
  !beat.to && !beat.from && isOneOf(beat.where ?? verbOf(beat).where, ['into', 'out of']);

function isSwim(beat: Beat): boolean {
  const verb = verbOf(beat);
  return verb.kind === 'go' && verb.gait === 'swim';
}

/** Whoever only leaps out, or surfaces, falls back in. */
function leavesWater(beat: Beat): boolean {
  const verb = verbOf(beat);
  return beat.where === 'out of' && verb.kind === 'go' && !isOneOf(verb.gait, ['jump', 'fly', 'launch']);
}

/** Whether a body opens on dry land. */
export function startsAshore(body: Body, { beats = [], ashore }: Staging): boolean {
  const first = beats.find((beat) => doersOf(beat).includes(body.actor.id!));
  const verb = first && verbOf(first);
  const way = first?.where ?? verb?.where;
  const isHauledOut = beats.some(
    (beat) =>
      beat.what === body.actor.id && verbOf(beat).helps && takesToWater(beat) && beat.where === 'out of',
  );
  if (body.thing.plan === 'fish' || isHauledOut) return false;
  if (first && takesToWater(first) && way === 'out of' && !verb?.helps) return false;
  if (first && takesToWater(first) && body.isLiving) return true;
  const isAfloat =
    isOneOf(first?.does, ['submerge', 'wade', 'dabble']) ||
    (verb?.kind === 'go' &&
      (verb.gait === 'swim' || (verb.gait === 'glide' && body.thing.habitat === 'lake'))) ||
    (verb?.kind === 'act' && verb.motion === 'float');
  const isSwumTo = beats.some((beat) => isSwim(beat) && beat.to === body.actor.id);
  const isSurfed =
    body.thing.habitat === 'beach' &&
    beats.some((beat) => verbOf(beat).kind === 'ride' && beat.what === body.actor.id);
  if (!first && (isSwumTo || isSurfed)) return false;
  const isWaterPlant = body.thing.category === 'plant' && body.thing.habitat === 'lake';
  return (
    !isAfloat &&
    !isWaterPlant &&
    !affords(body.thing, 'surges') &&
    (!floats(body.actor) || (Boolean(ashore) && body.isLiving))
  );
}

/** The shore that a scene needs, to have both land and water. */
export function shoreFor(story: Story, scene: Staging, standing: readonly Body[]): Shore | undefined {
  const { world = '', beats = [] } = scene;
  if (story.setting !== 'water')
    return hasInlet(world) && beats.some((beat) => takesToWater(beat) || isSwim(beat)) ? 'inlet' : undefined;
  const comesAshore = beats.some((beat) => takesToWater(beat) && leavesWater(beat));
  if (!comesAshore && !standing.some((body) => startsAshore(body, scene))) return undefined;
  return story.bodies.some(({ thing }) => thing.habitat === 'snow')
    ? 'ice shelf'
    : (SHORE_OF[world] ?? 'bank');
}

/** Gives each hill the colour of the ground round it. */
export function blendIn(story: Story, world = ''): void {
  for (const { actor, figure } of story.bodies)
    if (actor.name === 'hillock') figure.tint ??= EARTHS[story.shore ?? ''] ?? EARTHS[world];
}
