import type { Relation, Verb } from '../../library/vocabulary/senses.ts';
import { isLiving, type Actor, type Tie, type TieKind } from './scene.ts';

/** What leads from one actor to the next: "eating", "on", "jumping over", "of". */
export interface Bridge {
  verb?: Verb;
  relation?: Relation | 'of';
}

/** The longest thing that is picked up to be used; anything larger is stood at. */
const PORTABLE_METRES = 1.5;

const TRAVELS = /^(move|walk|run|fly|swim|drive|sail|glide|roll)$/;

export const travels = (verb?: string): boolean => TRAVELS.test(verb ?? '');

const isWearable = ({ thing }: Actor): boolean => Boolean(thing.wornOn);

const canPickUp = (doer: Actor, { thing }: Actor): boolean =>
  doer.thing.plan === 'biped' &&
  thing.metres <= PORTABLE_METRES &&
  /^(food|object|plant|clothing)$/.test(thing.category);

/** For a verb's direct object. */
function objectTie(verb: Verb, doer: Actor, object: Actor): TieKind | undefined {
  if (verb === 'chase') return 'chasing';
  if (verb === 'ride') return 'riding';
  if (verb === 'jump') return 'above';
  if (verb === 'wear' && isWearable(object)) return 'wearing';
  if (verb === 'wear' || verb === 'hold') return doer.thing.sockets?.hand ? 'holding' : 'facing';
  if (travels(verb) || verb === 'land') {
    if (isLiving(doer) && object.thing.category === 'vehicle') return 'riding';
    return isLiving(object) ? 'with' : undefined;
  }
  return verb !== 'watch' && verb !== 'kick' && canPickUp(doer, object) ? 'holding' : 'facing';
}

function relationTie({ verb, relation }: Bridge, from: Actor, to: Actor): TieKind | undefined {
  const { category, sockets } = to.thing;
  if ((relation === 'in' || relation === 'with') && isWearable(to) && isLiving(from)) return 'wearing';
  switch (relation) {
    case 'on':
    case 'in': {
      const isSeated =
        sockets?.seat && to.thing.plan !== 'biped' && !/^(idle|dance|jump|sleep|land)$/.test(verb ?? '');
      if (
        isLiving(from) &&
        (isSeated || category === 'vehicle') &&
        (relation === 'on' || category !== 'animal')
      )
        return 'riding';
      return relation === 'on' || sockets?.inside
        ? relation
        : category === 'building'
          ? 'front'
          : category === 'plant'
            ? 'on'
            : 'beside';
    }
    case 'with':
      if (canPickUp(from, to)) return 'holding';
      return /^(fight|talk|hug|play|work)$/.test(verb ?? '') ? 'facing' : 'with';
    case 'toward':
      return travels(verb) ? undefined : 'facing';
    case 'by':
      return 'beside';
    case 'along':
    case 'from':
    case 'of':
      return undefined;
    default:
      return relation;
  }
}

/** What the words between two actors make of them, given what they are. */
export function tieBetween(from: Actor, bridge: Bridge, to: Actor): Tie | undefined {
  const { verb, relation } = bridge;
  if (from === to) return undefined;
  if (verb === 'flee' && (!relation || relation === 'from')) return { from: to, kind: 'chasing', to: from };
  if (relation === 'on' && isWearable(from) && isLiving(to)) return { from: to, kind: 'wearing', to: from };
  // "A bowl of apples", "a vase with flowers".
  const isFilling = (relation === 'of' || relation === 'with') && !verb && from.thing.category !== 'building';
  if (isFilling && from.thing.sockets?.inside && /^(food|plant)$/.test(to.thing.category))
    return { from: to, kind: 'in', to: from };
  const kind = relation ? relationTie(bridge, from, to) : verb && objectTie(verb, from, to);
  return kind && { from, kind, to };
}
