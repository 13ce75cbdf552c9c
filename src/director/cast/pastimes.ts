import { VERBS } from '../../library/verbs/index.ts';
import type { Verb, VerbOf } from '../../library/verbs/verb.ts';
import type { Action } from '../../screenplay/screenplay.ts';
import type { Where } from '../../screenplay/terms.ts';
import { doersOf, type Beat } from '../../script/script.ts';
import { isOneOf } from '../one-of.ts';
import type { Pastime, Relation } from './scene.ts';

export function verbOf({ does, what, to }: Beat): Verb {
  const verb = VERBS.get(does)!;
  const hasObject = what ?? (isOneOf(verb.kind, ['touch', 'consume', 'use']) ? to : undefined);
  return verb.alone && !hasObject ? VERBS.get(verb.alone)! : verb;
}

/** The motions of acts and tools that need no event round them. */
const LOOPING: Partial<Record<VerbOf<'use'>['motion'], Pastime>> = {
  ...Object.fromEntries(
    (
      [
        'float',
        'dance',
        'fight',
        'sing',
        'roar',
        'wave',
        'cheer',
        'clap',
        'bow',
        'cry',
        'read',
        'work',
        'play',
        'talk',
      ] as const
    ).map((action) => [action, action]),
  ),
  idle: 'watch',
};

/** The paths that a looping shot can hold as a relation. */
export const HELD_PATHS: Partial<Record<Where, Relation>> = {
  to: 'toward',
  onto: 'on',
  into: 'in',
  over: 'above',
  above: 'above',
  under: 'below',
  round: 'around',
  beside: 'beside',
  behind: 'behind',
  front: 'front',
  left: 'left',
  right: 'right',
  through: 'along',
  across: 'along',
  past: 'along',
};

function travelLoop({ to, from, what, where, ongoing }: Beat, verb: VerbOf<'go'>): Pastime | undefined {
  const { gait = 'move' } = verb;
  const path = where ?? verb.where;
  const goal = to ?? what;
  if (from ?? verb.backward ?? verb.dangles) return undefined;
  if (isOneOf(gait, ['fall', 'land', 'launch', 'climb']))
    return ongoing && !goal && !where ? gait : undefined;
  if (path === 'round' || (!goal && !path)) return gait;
  if (!ongoing || (gait === 'jump' && goal && path !== 'onto')) return undefined;
  const isAimless = goal
    ? isOneOf(path, ['onto', 'over', 'above', 'under', 'beside', 'behind', 'front'])
    : isOneOf(path, ['across', 'through', 'past', 'over', 'onto', 'into']);
  return isAimless ? gait : undefined;
}

/** What a beat is when it goes on for ever. One that must come to an end has none. */
export function pastimeOf(beat: Beat): Pastime | undefined {
  const verb = verbOf(beat);
  const { what, to, where, ongoing } = beat;
  const isAlone = !what && !to && !where;
  if (beat.becomes ?? (verb.routine && !beat.text)) return undefined;
  if (verb.kind === 'words') return isOneOf(verb.as, ['caption', 'title']) ? 'do' : 'talk';
  if (doersOf(beat).length === 0) return undefined;
  switch (verb.kind) {
    case 'go':
      return travelLoop(beat, verb);
    case 'chase':
      return to && what && !ongoing ? undefined : verb.flees ? 'flee' : 'chase';
    case 'ride':
      return beat.from ||
        (to && (!ongoing || (what && isOneOf(where, [undefined, 'to', 'into']))) && where !== 'round')
        ? undefined
        : !to && isOneOf(where, ['away', 'left', 'right', 'back'])
          ? undefined
          : 'ride';
    case 'act':
    case 'use':
      if (verb.standIn && (what ?? to ?? beat.with ?? beat.part)) return undefined;
      // A fright has a before and an after.
      if (verb.motion === 'roar' && what && !ongoing) return undefined;
      // Reading to somebody takes the two of them.
      if (verb.motion === 'read' && what && to && !where) return undefined;
      return verb.motion === 'idle' && !what && !to ? 'idle' : LOOPING[verb.motion];
    case 'pose':
      if (!ongoing && (to ?? what ?? beat.from)) return undefined;
      return ({ stand: 'idle', sit: 'sit', lie: 'sleep', sleep: 'sleep', kneel: undefined } as const)[
        verb.posture
      ];
    case 'take':
      return verb.lasts && !to ? 'hold' : undefined;
    case 'wear':
      return verb.lasts ? 'wear' : undefined;
    case 'shift':
      return isOneOf(verb.by, ['spin', 'flip']) && !what ? (verb.by as Action) : undefined;
    case 'send':
      return isAlone && ongoing
        ? ({ roll: 'roll', bounce: 'jump', kick: 'kick' } as const)[verb.by as string as 'roll']
        : undefined;
    case 'consume':
      return !ongoing ? undefined : verb.by === 'burn' ? (isAlone ? 'do' : undefined) : verb.by;
    case 'emit':
      return ongoing && isAlone && verb.stuff === 'fire' && verb.by === 'jet' ? 'roar' : undefined;
    case 'switch':
      return ongoing && isAlone && verb.state === 'on' ? 'do' : undefined;
    default:
      return undefined;
  }
}

/** Pastimes that give way to a livelier one: sitting and eating is eating. */
export const isWeak = (pastime: Pastime): boolean =>
  isOneOf(pastime, ['wear', 'watch', 'do', 'idle', 'sit', 'hold', 'move', 'ride']);

/** Whether a scene is one moment that can go on for ever, and not a run of events. */
export function loops(beats: readonly Beat[]): boolean {
  const isOneMoment = beats.every((beat, index) => index === 0 || beat.together);
  const spoken = beats.filter((beat) => beat.text && pastimeOf(beat) !== 'do');
  return isOneMoment && spoken.length < 2 && beats.every(pastimeOf);
}
