import { factsOf, firstOf, literally } from '../../rules.ts';
import { isPlural } from '../grammar/classes.ts';
import { traitsOf } from '../things.ts';
import { factsOfReferent, is, type Referent } from './cast.ts';
import { bringOn, introduce } from './introduce.ts';
import type { Mention } from './mention.ts';
import type { Story } from './story.ts';
import type { Use } from './use.ts';

/** Whether a new noun may only be a new way to call somebody. Slots: the noun, and whoever has been met. */
const epithetRule = firstOf<true>([
  ['the+"boy"|"lad"|"youth" person+male+named|young', true, 'is the young man'],
  ['the+"girl"|"maiden" person+female+named|young', true, 'is the young woman'],
  ['the+"old_man"|"old_woman" plain+!young', true, 'is whoever the story has been about'],
  ['the+plain+!"owner"+!"guard"+!"guardian"+!"leader"+!"coach"+!described plain', true, 'is their job'],
  ['owned+"brother" person+male+named', true, 'has been met by name'],
  ['owned+"sister" person+female+named', true, 'has been met by name'],
  ['owned+"opponent"|"rival" person', true, 'has been met'],
  ['owned+"friend"|"companion" living', true, 'has been met'],
]);

const TOGETHER =
  /^(child|kid|sibling|pair|couple|friend|lover|companion|athlete|rival|competitor|family|fighter|opponent|player|winner|contestant|finalist)$/;

const TEAM = /^team .$/;

const isOfATeam = ({ called }: Referent): boolean => [...called].some((word) => TEAM.test(word));

/** In "a rower from Team A" the team is the rower. After "the Team A car", "Team B" is another car. */
function byTeam(mention: Mention, { context }: Use, story: Story): Referent[] {
  const { recent, all } = story.cast;
  const member = recent[0];
  if (context?.has('from') && is(member, 'person') && !isOfATeam(member!)) {
    member!.called.add(mention.noun!.base);
    return [member!];
  }
  const rival = all.find((one) => !one.isPlural && isOfATeam(one));
  if (!rival) return [];
  const noun = { ...mention.noun!, group: undefined };
  const alike = { ...mention, noun, terms: [noun], thing: rival.member.thing, match: 'synonym' as const };
  return [bringOn(introduce(alike, story), alike, story)];
}

/** Prose avoids saying a word twice: "a musician … the violinist", "Hansel and Gretel … the children". */
export function byEpithet(mention: Mention, use: Use, story: Story, owner?: Referent): Referent[] {
  const { noun, phrase, thing, match, terms } = mention;
  const { cast } = story;
  if (!traitsOf(thing).has('person')) return [];
  if (TEAM.test(noun!.text)) return byTeam(mention, use, story);
  const met = cast.recent.filter(
    (one) => is(one, 'living') && !one.isPlural && one !== owner && !use.named?.includes(one),
  );
  const determiner = phrase.determiner?.determiner;
  // "Three chefs ran in. Chef A seized a lobster".
  const party =
    / [a-h]$/.test(noun!.text) &&
    cast.all.find((one) => one.isCounted && one.isPlural && one.member.thing === thing);
  const next =
    party &&
    cast.split(party).find((one) => !one.isPlural && ![...one.called].some((word) => / [a-h]$/.test(word)));
  if (next) next.called.add(noun!.base);
  if (next) return [next];
  if (isPlural(noun!) || noun!.group) {
    const people = met.filter((one) => is(one, 'person'));
    const named = people.filter(({ member }) => member.name);
    const isThem = determiner === 'the' && TOGETHER.test(noun!.base) && people.length > 1;
    return isThem ? (named.length > 1 ? named : people).slice(0, 2) : [];
  }
  const word = factsOf(
    literally(noun!.base),
    owner ? 'owned' : determiner,
    thing === 'person' && match === 'stand-in' && 'plain',
    (phrase.of ?? phrase.name ?? terms.some(({ is: each }) => each === 'adjective')) && 'described',
  );
  const fits = (one: Referent): unknown =>
    epithetRule(
      word,
      factsOf(
        ...factsOfReferent(one),
        one.member.name && 'named',
        one.member.look?.age,
        one.member.thing === 'person' && one.turns && 'plain',
      ),
    );
  return met
    .filter(fits)
    .sort((a, b) => (b.turns ?? 0) - (a.turns ?? 0))
    .slice(0, 1);
}
