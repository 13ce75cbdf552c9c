import type { Verb } from '../../library/verbs/verb.ts';
import type { State } from '../../screenplay/screenplay.ts';
import { doersOf, idsIn, type Beat, type Placement, type Scene } from '../../script/script.ts';
import { verbOf } from '../cast/pastimes.ts';
import { isOneOf } from '../one-of.ts';
import type { StagedBeat } from './deed.ts';
import { oppositeOf } from './states.ts';

/** What must already be so when a scene opens, for its beats to happen: a door that is opened was shut. */
export type Given =
  | Placement
  | {
      who: string;
      is:
        | 'unseen'
        | 'emerging'
        | 'pocketed'
        | 'offstage'
        | 'aloft'
        | 'circling'
        | 'asleep'
        | 'seated'
        | 'wearing'
        | 'stacked'
        | 'submerged'
        | 'at one end'
        | 'at the other end'
        | 'dangling'
        | 'hanging';
      what?: string;
    }
  | { who: string; is: 'in state'; state: State; what?: undefined };

/** A scene with all that it takes for granted. */
export type Staging = Omit<Scene, 'start' | 'beats'> & { start: Given[]; beats?: StagedBeat[] };

/** Whether the thing that a beat handles starts in its doer's hands. */
const startsHeld = (verb: Verb, { ongoing, to }: Beat): boolean =>
  verb.kind === 'give' ||
  (verb.kind === 'put' && (verb.where !== 'onto' || to !== undefined)) ||
  (verb.kind === 'send' && verb.by !== 'kick' && verb.by !== 'roll') ||
  (verb.kind === 'emit' && verb.by === 'pour' && !verb.tool) ||
  (verb.kind === 'use' &&
    (verb.carriage !== undefined || (verb.motion === 'play' && Boolean(ongoing) && !to))) ||
  (verb.kind === 'take' && verb.lasts === true);

function givensOfTravel(
  who: string,
  beat: Beat,
  gait: string | undefined,
  where: Beat['where'],
  isOpening = true,
): Given[] {
  const { from, to } = beat;
  const left = from ?? (isOneOf(where, ['off', 'out of']) ? (to ?? beat.what) : undefined);
  if (left && left !== who && where === 'out of') return [{ who, is: 'in', what: left }];
  if (
    left &&
    left !== who &&
    (isOneOf(where, ['off', 'down']) || isOneOf(gait, ['fall', 'jump', 'drop', 'glide']))
  )
    return [{ who, is: 'on', what: left }];
  if (left && left !== who) return [{ who, is: 'beside', what: left }];
  if (
    gait === 'land' ||
    gait === 'drop' ||
    (gait === 'fall' && where !== 'over' && (to ?? where)) ||
    (where === 'down' && !to && beat.does !== 'submerge')
  )
    return [{ who, is: 'aloft' }];
  if (where === 'out of') return [{ who, is: 'emerging' }];
  if (!isOpening && verbOf(beat).enters) return [{ who, is: 'offstage' }];
  if (gait === 'fly' && isOneOf(where, ['over', 'across', 'past', 'left', 'right']))
    return [
      { who, is: where === 'left' ? 'right' : 'left' },
      { who, is: 'aloft' },
    ];
  if (to ?? beat.what) return [];
  if (where === 'toward us') return [{ who, is: 'background' }];
  if (where === 'round' && !gait) return [{ who, is: 'circling' }];
  return where === 'up' || where === 'round' || (gait === 'jump' && !where) || gait === 'fall'
    ? []
    : [{ who, is: where === 'left' ? 'right' : 'left' }];
}

/** What a beat takes for granted about the members that it is the first to name. */
function givensOf(
  beat: Beat,
  isNew: (id?: string) => id is string,
  isFirst: boolean,
  isOpening: boolean,
): Given[] {
  const verb = verbOf(beat);
  const { what, from, to } = beat;
  const where = beat.where ?? verb.where;
  const doers = doersOf(beat);
  const [doer] = doers;
  const subjects = (what ? [what] : doers).filter(isNew);
  const tool: Given[] =
    isFirst && doer && isNew(beat.with) && verb.kind !== 'go'
      ? [{ who: doer, is: 'holding', what: beat.with }]
      : [];
  if (from && isNew(what) && !isOneOf(verb.kind, ['go', 'ride', 'act']))
    return [...tool, { who: what, is: where === 'out of' ? 'in' : 'on', what: from }];
  if (isNew(what) && (verb.reveals ?? (verb.kind === 'take' && where === 'out of')))
    return [...tool, { who: what, is: 'unseen' }];
  switch (verb.kind) {
    case 'go':
      return (verb.reflexive ? subjects : doers.filter(isNew)).flatMap((who) =>
        givensOfTravel(who, beat, verb.gait, where, isOpening),
      );
    case 'ride':
      return doer && what && isNew(doer) && isNew(what)
        ? [
            { who: doer, is: 'riding', what },
            ...(to
              ? []
              : from
                ? [{ who: what, is: 'on', what: from } as const]
                : [{ who: what, is: where === 'left' ? 'right' : 'left' } as const]),
          ]
        : [];
    case 'send':
      if (!what || !doer)
        return subjects.flatMap((who) =>
          givensOfTravel(
            who,
            { ...beat, what: undefined },
            verb.by,
            verb.by === 'bounce' ? (where ?? 'up') : where,
          ),
        );
      break;
    case 'act':
      if (verb.motion === 'float' && !where && isOpening)
        return subjects.map((who) => ({ who, is: 'circling' }));
      break;
    case 'catch':
      return isNew(what) ? [{ who: what, is: 'aloft' }] : [];
    case 'switch':
      return verb.state === 'ring'
        ? []
        : [
            ...tool,
            ...subjects.map((who): Given => ({
              who,
              is: 'in state',
              state: oppositeOf(verb.state as State),
            })),
          ];
    case 'consume':
      if (verb.by === 'drink' || verb.by === 'eat')
        return isFirst && doer && isNew(what) && (beat.ongoing ?? verb.by === 'drink')
          ? [{ who: doer, is: 'holding', what }]
          : [];
      break;
    case 'emit': {
      const target = verb.tool ? what : to;
      if (verb.stuff === 'water' && isNew(target)) tool.push({ who: target, is: 'in state', state: 'empty' });
      break;
    }
    case 'wear':
      return doer && isNew(what) && (verb.off ?? verb.lasts) ? [{ who: doer, is: 'wearing', what }] : [];
    case 'change':
      if (verb.by === 'appear' || (verb.by === 'build' && what && !beat.becomes))
        return subjects.map((who) => ({ who, is: 'unseen' }));
      break;
    case 'pose':
      if (verb.rises && (!to || (verb.rises === 'from sleep' && isOneOf(where, ['onto', 'into']))))
        return subjects.map((who) => ({
          who,
          is: verb.rises === 'from sleep' ? 'asleep' : 'seated',
          what: from ?? to,
        }));
      break;
  }
  if (!doer || !isNew(what) || from || !startsHeld(verb, beat)) return tool;
  if (isFirst) return [...tool, { who: doer, is: 'holding', what }];
  return isOneOf(verb.kind, ['give', 'send', 'emit']) ? [...tool, { who: what, is: 'pocketed' }] : tool;
}

/** The script's own placements, and then what the beats imply about members that those leave free. */
export function givensIn(start: readonly Given[], beats: readonly Beat[]): Given[] {
  const named = new Set<string>();
  const placed = new Set(start.map(({ who, is, what }) => (is === 'holding' ? what : who)));
  const switched = new Set<string>();
  const implied = beats.flatMap((beat, index) => {
    const isSwitch = verbOf(beat).kind === 'switch';
    // A lamp that has only been walked to has not been switched yet.
    const isNew = (id?: string): id is string => id !== undefined && !(isSwitch ? switched : named).has(id);
    const isFirst = beats
      .slice(0, index)
      .every((earlier) => !doersOf(earlier).some((id) => doersOf(beat).includes(id)));
    const givens = givensOf(beat, isNew, isFirst, index === 0 || !isFirst);
    // Whoever has only waited or looked about may still be anywhere.
    const verb = verbOf(beat);
    if (verb.kind !== 'act' || (verb.motion !== 'idle' && !verb.family) || verb.where)
      for (const id of idsIn(beat)) named.add(id);
    if (isSwitch) for (const id of beat.what ? [beat.what] : doersOf(beat)) switched.add(id);
    // Nobody who has been seen to do something has still to come out.
    return givens
      .filter(({ is }) => isFirst || is !== 'emerging')
      .filter(
        ({ who, is, what }) =>
          isOneOf(is, ['in state', 'asleep', 'seated', 'unseen']) ||
          !placed.has(isOneOf(is, ['holding', 'wearing']) ? what : who),
      );
  });
  return [
    ...implied.filter(({ is }) => is === 'in state'),
    ...start,
    ...implied.filter(({ is }) => is !== 'in state'),
  ];
}
