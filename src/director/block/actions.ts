import type { Thing } from '../../library/model.ts';
import type { Verb } from '../../library/vocabulary/senses.ts';
import type { World } from '../../library/world.ts';
import type { Action } from '../../screenplay/screenplay.ts';
import { isLiving, type Actor, type Scene } from '../cast/scene.ts';
import { travels } from '../cast/ties.ts';

export type Setting = World['setting'];

/** Verbs that go somewhere without saying how. */
const GOES = /^(move|chase|flee|ride)$/;

/** How a thing gets about, if not on legs. */
function leglessGait({ natural, plan, category }: Thing): Action | undefined {
  if (travels(natural)) return natural;
  if (plan === 'wheeled') return 'drive';
  if (plan === 'fish') return 'swim';
  return category === 'vehicle' ? 'glide' : undefined;
}

function gaitOf(actor: Actor, verb: Verb, setting: Setting): Action {
  const { thing } = actor;
  const hasLegs = /^(biped|quadruped|bird)$/.test(thing.plan);
  if (verb === 'fly' || verb === 'swim' || (hasLegs && verb === 'glide')) return verb;
  const onFoot = verb === 'walk' || verb === 'move' ? 'walk' : 'run';
  const gait = hasLegs && (verb === 'walk' || verb === 'run') ? verb : (leglessGait(thing) ?? onFoot);
  if (gait === 'fly' || gait === 'swim' || gait === 'sail' || !setting.endsWith('water')) return gait;
  return isLiving(actor) ? 'swim' : setting === 'water' ? 'sail' : gait;
}

/** The verb that moves an actor: its own, or its rider's. */
function drivingVerb(actor: Actor, { ties }: Scene): Verb | undefined {
  if (actor.verb && actor.verb !== 'do') return actor.verb;
  if (/^(furniture|building)$/.test(actor.thing.category)) return undefined;
  const riders = ties
    .filter(({ kind, to }) => kind === 'riding' && to === actor)
    .map(({ from }) => from.verb);
  const isLed = ties.some(
    ({ kind, from, to }) => kind === 'with' && to === actor && isLiving(to) && travels(from.verb),
  );
  return isLed ? 'move' : riders.find((verb) => travels(verb) || GOES.test(verb ?? ''));
}

export interface Doing {
  action: Action;
  /** Whether it covers ground, when nothing holds it in place. */
  travels: boolean;
  hurries: boolean;
}

/** What an actor that stands by itself does. With no verb, it does what comes naturally. */
export function doingOf(actor: Actor, scene: Scene, setting: Setting): Doing {
  const { thing } = actor;
  const has = (kind: string, end: 'from' | 'to'): boolean =>
    scene.ties.some((tie) => tie.kind === kind && tie[end] === actor);
  const verb = has('chasing', 'to')
    ? 'flee'
    : (drivingVerb(actor, scene) ?? (has('around', 'from') ? 'move' : undefined));
  if (verb && (GOES.test(verb) || travels(verb))) {
    const action = verb === 'roll' && thing.plan !== 'wheeled' ? verb : gaitOf(actor, verb, setting);
    return { action, travels: true, hurries: /^(chase|flee|run)$/.test(verb) };
  }
  const isOwn =
    verb && !/^(wear|watch|do)$/.test(verb) && (isLiving(actor) || !/^(idle|sit|hold|work|play)$/.test(verb));
  const natural = has('holding', 'from') && thing.plan === 'biped' ? 'hold' : (thing.natural ?? 'idle');
  // Wheels do not turn on the spot, and a ridden or stacked thing keeps to the floor.
  const isParked = natural === 'drive' || (natural === 'fly' && (has('on', 'from') || has('in', 'from')));
  const atRest = setting === 'water' && !isLiving(actor) && thing.category !== 'building' ? 'float' : 'idle';
  const action = isOwn ? (verb as Action) : isParked || natural === 'idle' ? atRest : natural;
  return { action, travels: false, hurries: false };
}

/** The gap under a figure of this height and longest side. Below zero, it is in the water. */
export function altitudeOf(
  actor: Actor,
  action: Action,
  setting: Setting,
  height: number,
  size: number,
): number {
  const { natural, plan } = actor.thing;
  const aloft = 0.7 + size * 0.15;
  if (action === 'fly' || (action === 'float' && (setting !== 'water' || natural === 'float'))) return aloft;
  if (setting === 'water')
    return -height * (action === 'swim' || plan === 'fish' ? 0.32 : isLiving(actor) ? 0.16 : 0.08);
  const isAfloat = setting === 'underwater' || setting === 'space' || setting === 'air';
  return plan === 'fish' || (action === 'swim' && isAfloat) || (action === 'sail' && isAfloat) ? aloft : 0;
}
