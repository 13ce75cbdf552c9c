import type { Company, Listing, Terms } from '../../../library/activities/activity.ts';
import { FAMILIES } from '../../../library/activities/families.ts';
import { isListed } from '../../../library/vocabulary/lists.ts';
import type { Scene } from '../../../script/script.ts';
import { sum } from '../../block/group.ts';
import { verbOf } from '../../cast/pastimes.ts';
import type { Actor } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import { helpedPair, loosened, readingsOf, shows, slotsOf, slotsWhileHeld, type Slots } from './match.ts';

const FOR_TWO = ['pair', 'two doers', 'one to another', 'one for another'] as const;

/** An activity that could show a beat. */
export interface Offer<Row> {
  activity: Row;
  slots: Slots;
  /** Whatever is held for the doer was taken up in the beat before, and not in the one after. */
  isHeldBefore: boolean;
}

/** Those of the activities that could show a beat. Any that leave out a detail of it come last. */
export function offersFor<Row extends Terms>(
  at: number,
  scene: Scene,
  actors: readonly Actor[],
  activities: readonly Row[],
): Offer<Row>[] {
  const { beats = [] } = scene;
  const [previous, beat, next] = [beats[at - 1], beats[at]!, beats[at + 1]];
  // What changes, or has words to show, takes the event that can show that.
  if (beat.becomes ?? beat.text) return [];
  if (next && helpedPair(next, beat)) return [];
  const usual = slotsOf(beat, previous, scene, actors);
  const heldBefore = slotsWhileHeld(beat, previous, usual, actors);
  const held =
    heldBefore ??
    (next?.together ? slotsWhileHeld({ ...beat, together: true }, next, usual, actors) : undefined);
  const exact = (activity: Terms): Slots | undefined =>
    (activity.who !== 'while another holds'
      ? readingsOf(usual, activity, beat, scene, actors)
      : held
        ? [held]
        : []
    ).find((slots) => shows(activity, beat, slots));
  // In a longer story, the detail may be what the next beat turns on.
  const nearly = beats.length <= 2 ? loosened(usual, beat) : [];
  const slotsFor = (activity: Terms): Slots | undefined =>
    exact(activity) ?? nearly.find((slots) => isOneOf(activity.who, FOR_TWO) && shows(activity, beat, slots));
  // To hold a thing for another is part of what that other does.
  const isHolding = next && slotsWhileHeld(next, beat, slotsOf(next, beat, scene, actors), actors);
  const isFree = at === 0 || beats[0]!.ongoing || (at === 1 && beat.together);
  const isEnding =
    !next &&
    !scene.start?.some(({ is }) => isOneOf(is, ['on', 'in', 'riding'])) &&
    !beats.some((each) => isOneOf(verbOf(each).kind, ['pose', 'ride']));
  return activities
    .filter(
      (activity) =>
        slotsFor(activity) &&
        // An odd job in a story is not done for whoever happens to come into it later.
        !(activity.verbs === 'anything' && activity.who === 'one for another' && !usual.other && next) &&
        (!activity.standsAlone || beats.every((each) => each === beat || each.ongoing)) &&
        (isFree ||
          !activity.opens ||
          (isEnding && activity.closes) ||
          (at === 1 && usual.isHelped && isOneOf(activity.who, [undefined, 'two doers']))) &&
        (!isHolding || isListed(next.does, activity.then ?? '')),
    )
    .sort((a, b) => Number(!exact(a)) - Number(!exact(b)))
    .map((activity) => ({ activity, slots: slotsFor(activity)!, isHeldBefore: heldBefore !== undefined }));
}

function companyIn({ beats = [] }: Scene, actors: readonly Actor[]): Company[] {
  const hands = sum(actors.map(({ thing, count }) => (thing.plan === 'biped' ? count : 0)));
  const company: Company[] = [];
  if (hands > 0) company.push('hands');
  if (hands > 1) company.push('two with hands');
  if (hands > 0 && (beats[0]?.ongoing ?? (hands > 1 && beats.length < 3))) company.push('one task');
  if (actors.some(({ thing }) => isOneOf(thing.plan, ['quadruped', 'bird']))) company.push('animal');
  return company;
}

/** From the listings for each beat's verb, those that could show that beat. */
export function shortlistOf(
  scene: Scene,
  actors: readonly Actor[],
  listings: readonly Listing[][],
): Listing[] {
  const company = companyIn(scene, actors);
  return listings.flatMap((own, at) => {
    const usable = own.filter(({ family }) => company.includes(FAMILIES[family]![1]));
    return offersFor(at, scene, actors, usable).map(({ activity }) => activity);
  });
}
