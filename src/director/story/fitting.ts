import { POURINGS } from '../../library/pourings.ts';
import type { Where } from '../../screenplay/terms.ts';
import { doersOf, type Beat } from '../../script/script.ts';
import { clamp } from '../block/group.ts';
import { verbOf } from '../cast/pastimes.ts';
import { isA } from '../cast/scene.ts';
import { isOneOf } from '../one-of.ts';
import { type Given } from './givens.ts';
import { PATHS } from './placing.ts';
import { CHAIR_METRES, makeRoom, type fitGuest } from './sizes.ts';
import type { Story } from './story.ts';
import { canFly, isMount } from './travel.ts';

const NEEDS_ROOM: Partial<Record<Where, 'on' | 'in' | 'under'>> = {
  onto: 'on',
  into: 'in',
  under: 'under',
  through: 'under',
};
const SHRINK_FOR_A_TRIP = 0.1;
const LONGEST_TRAVELLER = 4.2;
const SMALLEST_TRAVELLERS = 0.65;
/** A tree that is picked from is at most this many times as tall as its picker. */
const TALLEST_PICKED = 1.45;
/** Times its sleeper's. */
const BED_LENGTHS = 1.35;

/** Whether what is poured goes in itself, as beans do, and is no vessel. */
const isLoose = (story: Story, id?: string): boolean =>
  story
    .bodiesOf(id)
    .some(({ thing, actor }) => !thing.sockets?.spout && !thing.sockets?.inside && !POURINGS.has(actor.name));

export const journeysIn = (beats: readonly Beat[]): Beat[] =>
  beats.filter((beat) => isOneOf(verbOf(beat).kind, ['go', 'ride']));

/** Has `size` size each guest and each host that it will ever go on, in or under. */
export function sizeVisits(
  story: Story,
  givens: readonly Given[],
  beats: readonly Beat[],
  size: typeof fitGuest,
): void {
  const visits = [
    ...givens.map(({ who, is, what }) => ({
      guest: who,
      where: is === 'holding' ? undefined : PATHS[is],
      host: what,
    })),
    ...beats.map((beat) => {
      const { kind, where: usual } = verbOf(beat);
      if (
        isOneOf(kind, ['emit', 'use', 'strike', 'act', 'touch', 'words']) &&
        !(beat.does === 'pour' && isLoose(story, beat.what))
      )
        return {};
      const isHandled = isOneOf(kind, ['put', 'send', 'take', 'emit']) && beat.what;
      const where = beat.where ?? usual ?? (kind === 'put' || kind === 'pose' ? 'onto' : undefined);
      return {
        guest: isHandled ? beat.what : doersOf(beat)[0],
        where,
        host: beat.to ?? (isHandled ? undefined : beat.what),
      };
    }),
  ];
  for (const { guest, where, host } of visits) {
    const relation = where && NEEDS_ROOM[where];
    const [first, ...others] = story.bodiesOf(guest);
    const [room] = story.bodiesOf(host);
    const isHidden = givens.some(({ who, is }) => who === guest && is === 'unseen');
    if (!relation || !first || !room || first === room || isMount(room) || isHidden) continue;
    size(first, room, relation, others.length + 1);
    for (const other of others) other.size *= first.length / other.length;
  }
}

export function sizeHosts(story: Story, givens: readonly Given[], beats: readonly Beat[]): void {
  sizeVisits(story, givens, beats, makeRoom);
  for (const beat of beats) {
    const [[rider], [board]] = [story.bodiesOf(doersOf(beat)[0]), story.bodiesOf(beat.to ?? beat.what)];
    // Skates are made to fit a snail.
    if (rider?.isLiving && rider.thing.plan !== 'biped' && board?.thing.riderAction === 'glide')
      board.size *= clamp(board.length, rider.length * 0.85, rider.length * 1.2) / board.length;
    const verb = verbOf(beat);
    const lies =
      verb.kind === 'pose' && (isOneOf(verb.posture, ['lie', 'sleep']) || verb.rises === 'from sleep');
    const [[sleeper], [bed]] = [story.bodiesOf(doersOf(beat)[0]), story.bodiesOf(beat.to ?? beat.from)];
    if (lies && sleeper && bed && isA(bed.actor, 'furniture') && bed.thing.metres > CHAIR_METRES)
      bed.size *= Math.max(1, (sleeper.length * BED_LENGTHS) / bed.length);
  }
  for (const beat of beats.filter((each) => isOneOf(verbOf(each).kind, ['take', 'consume']))) {
    const [[picker], [tree]] = [story.bodiesOf(doersOf(beat)[0]), story.bodiesOf(beat.from)];
    if (picker && tree && isA(tree.actor, 'plant') && !canFly(picker))
      tree.size *= Math.min(1, (picker.height * TALLEST_PICKED) / tree.height);
  }
}

/** The floor cannot grow for a long journey, so the travellers shrink. */
export function shrinkForTrips(story: Story, beats: readonly Beat[]): void {
  const journeys = journeysIn(beats);
  const trips = journeys.length;
  const travellers = journeys.flatMap((beat) => [
    ...doersOf(beat),
    verbOf(beat).kind === 'ride' ? beat.what : undefined,
  ]);
  const longest = Math.max(...travellers.map((id) => story.bodiesOf(id)[0]?.length ?? 0), LONGEST_TRAVELLER);
  const shrinkage = Math.min(1 - (trips - 2) * SHRINK_FOR_A_TRIP, LONGEST_TRAVELLER / longest);
  for (const body of story.bodies) body.size *= clamp(shrinkage, SMALLEST_TRAVELLERS, 1);
}
