import { factsOf, firstOf } from '../../rules.ts';
import { typed } from '../../span.ts';
import { isPlural } from '../grammar/classes.ts';
import type { Tagged } from '../grammar/tag.ts';
import { thingOf, traitsOf } from '../things.ts';
import { lexicon } from '../words/look-up.ts';
import { is, type Referent } from './cast.ts';
import { christen, introducePerson } from './introduce.ts';
import type { Mention } from './mention.ts';
import type { Story } from './story.ts';
import type { Use } from './use.ts';

/** Whether nouns with no article are somebody's name. Slots: the first noun, the last, and their use. */
const nameRule = firstOf<boolean>([
  ['* * counted', false, 'is counted'],
  ['given+noun * alone', false, 'is all that the prompt asks for'],
  ['given !given+!capital+thing', false, 'only describes the thing after it'],
  ['given+capital|!noun', true, 'is a given name'],
  ['* thing|plural|noun', false, 'is a common noun'],
  ['* * described', false, 'is a thing that the library lacks'],
  ['* !capital prose', false, 'would have a capital in prose'],
  ['* !strange prose+once', false, 'has its capital for opening the sentence'],
  ['* strange|capital+!listed acts', true, 'is unknown, and acts'],
  ['capital capital+famous acts', true, 'is somebody, and acts'],
]);

function factsOfWord(term: Tagged): Set<string> {
  const { place, kind, hour, color, weather, filler, capital, text } = term;
  const isFamous = filler && text.includes(' ');
  return factsOf(
    term.given && 'given',
    capital && 'capital',
    term.strange && 'strange',
    term.known && 'listed',
    thingOf(term) && 'thing',
    isFamous && 'famous',
    (thingOf(term) ?? place ?? kind ?? hour ?? color ?? weather ?? (isFamous ? undefined : filler)) && 'noun',
    (isPlural(term) || (!capital && text.endsWith('s'))) && 'plural',
  );
}

/** Somebody who is called by a name, whether met already or not. A name is never its noun. */
export function byName(mention: Mention, use: Use, story: Story): Referent | undefined {
  const { head, determiner, owner, name, terms } = mention.phrase;
  if (!head || (determiner ?? owner ?? name)) return undefined;
  const word = mention.thing ? [mention.noun!] : terms;
  const names = word.map(({ text }) => `named ${text}`);
  const known = story.cast.recent.find(
    ({ member, called }) => member.name && names.some((name) => called.has(name)),
  );
  if (known) return known;

  const words = terms.filter(({ is }) => is === 'noun');
  // In "survivor Li Hao" the name starts at its capital.
  const nouns = words.slice(
    Math.max(
      0,
      words.findIndex(({ capital }) => capital),
    ),
  );
  const situation = factsOf(
    use.acts && 'acts',
    story.isProse && 'prose',
    story.isProse &&
      nouns.length === 1 &&
      head.capital &&
      story.prompt.split(typed(story.prompt, head), 3).length < 3 &&
      'once',
    !use.acts && !use.doers && nouns.length === 1 && story.cast.all.length === 0 && 'alone',
    terms.some(({ number }) => number) && 'counted',
    !head.capital && terms.some(({ is }) => is === 'adjective') && 'described',
  );
  const verdict = nameRule(factsOfWord(nouns[0]!), factsOfWord(head), situation);
  if (!verdict?.result) return undefined;
  story.trace(mention.words, { result: 'name', reason: verdict.reason });
  // "Three friends go in. Mark opens a door".
  const party = story.cast.all.find(
    (one) => is(one, 'person') && one.isCounted && one.isPlural && !one.isFaceless && one.turns,
  );
  const gender = nouns[0]!.given ?? 'either';
  const free = party && story.cast.split(party).filter((one) => !one.isPlural && !one.member.name);
  const suits = ({ member }: Referent): boolean =>
    [gender, undefined].includes(lexicon().lookUp([member.thing!])?.gender);
  const someone =
    (gender === 'either' ? free?.[0] : free?.find(suits)) ??
    introducePerson({ ...mention, noun: nouns[0], terms: nouns }, gender, story);
  // "Princess Mira" is a princess, and "engineer Chen" is later "the engineer".
  const title = words.slice(0, -1).findLast((term) => !term.given && traitsOf(thingOf(term)).has('person'));
  if (title) someone.called.add(title.base);
  if (title?.thing && someone.member.thing === 'person')
    Object.assign(someone, { gender: title.gender }).member.thing = title.thing;
  christen(someone, nouns, story);
  return someone;
}
