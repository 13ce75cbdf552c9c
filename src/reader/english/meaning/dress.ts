import type { Span } from '../../span.ts';
import type { Tagged } from '../grammar/tag.ts';
import { traitsOf } from '../things.ts';
import { is, type Referent } from './cast.ts';
import type { Story } from './story.ts';

/** Brings on a thing that no noun names, on the strength of some other word. */
export function implied(thing: string, term: Span, match: Referent['match'], story: Story): Referent {
  const referent = {
    member: { thing },
    match,
    words: term,
    noun: term,
    called: new Set([thing]),
    isPlural: false,
  };
  story.ledger.credit(term, 'thing', referent);
  story.scenes.current.cast.add(referent);
  // It is not what "it" means, so it is not among the recent.
  story.cast.all.push(referent);
  return referent;
}

/** The one that the story has already, or else a new one. */
export const needed = (thing: string, term: Span, story: Story): Referent =>
  story.cast.all.findLast(({ member }) => member.thing === thing) ?? implied(thing, term, 'synonym', story);

export function wear(wearers: readonly Referent[], garment: Referent): void {
  garment.wearers = [...new Set([...(garment.wearers ?? []), ...wearers])];
  garment.owner ??= wearers[0];
}

/** Gives someone what goes with a role: a pirate cat its hat, a surfer a board, a burning car its flames. */
export function equip(owner: Referent, role: Tagged, story: Story): void {
  const gear = role.gear!;
  const suits = gear === 'blaze' || is(owner, 'living');
  const had = story.cast.all.find(
    (one) => one.member.thing === gear && (one.owner === owner || one.owner?.individuals?.includes(owner)),
  );
  // In a plot the tool of a trade is seldom at hand.
  if (story.isProse && story.cast.all.length > 1 && gear !== 'blaze' && !traitsOf(gear).has('wearable'))
    return;
  if (had) story.ledger.credit(role, 'thing', had);
  if (!suits || had || !owner.member.thing) return;
  const item = Object.assign(implied(gear, role, 'stand-in', story), { owner });
  if (traitsOf(gear).has('wearable')) return wear([owner], item);
  // The role is shown by its person, even if its tool turns out not to be needed.
  story.ledger.credit(role, 'thing', owner);
  item.isGear = true;
  item.member.count = owner.member.count;
  story.scenes.place(owner, traitsOf(gear).has('rideable') ? 'riding' : 'with', item);
}
