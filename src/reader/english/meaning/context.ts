import { WORLD_FACTS } from '../../../library/generated/facts.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { isStaged } from '../../draft/draft.ts';
import { factsOf, literally, NO_FACTS } from '../../rules.ts';
import { isPlural } from '../grammar/classes.ts';
import type { Tagged } from '../grammar/tag.ts';
import { isModelled, thingOf, traitsOf } from '../things.ts';
import { ruleOf } from '../words/dictionary.ts';
import { is } from './cast.ts';
import type { Mention } from './mention.ts';
import type { Story } from './story.ts';
import type { Use } from './use.ts';

const LAMPLIT_WORLDS = listOf('city high_street village highway park harbour parking_lot');

/** Endings of a word for somebody who does something: a beekeeper, a florist. */
const AGENT = /..(er|or|ist|ian|man|woman|ant|ee)s?$/;

/** Whether the noun before such a word is still on stage, as in "a cat portrait" and "a dragon fight", but not "a food shortage". */
const isTransparent = (head: Tagged): boolean =>
  Boolean(
    thingOf(head) ??
    head.kind ??
    head.filler ??
    head.verb ??
    head.place ??
    head.group ??
    head.given ??
    head.strange,
  );

/** The mention with the thing that its noun means here, or with none if it names the world. */
export function inContext(
  mention: Mention,
  use: Use,
  { scenes, cast, trace, topic, isProse }: Story,
): Mention {
  if (use.terrain) return { ...mention, thing: use.terrain, match: 'synonym' };
  const { phrase, terms, thing } = mention;
  const { head } = phrase;
  const noun = mention.noun!;
  const isModifier = head !== undefined && noun.end < head.end;
  const word = factsOf(
    literally(noun.base),
    noun.kind,
    thing && 'thing',
    thing && !isModelled(thing) && 'cut-out',
    traitsOf(thing).has('person') && 'person',
    phrase.name && !noun.place && noun.kind !== 'missing' && 'named',
    noun.finish && 'statue',
    WORLD_FACTS[noun.place ?? '']?.setting === 'water' && 'water',
    isModifier && !isTransparent(head) && 'modifier',
    isModifier && !(head.kind ?? thingOf(head)) && 'describing',
    isPlural(noun) ? 'plural' : 'singular',
    !traitsOf(thing).has('living') && 'lifeless',
    mention.match,
    mention.isIndirect && 'indirect',
    phrase.of && !thingOf(phrase.of.head) && !phrase.of.head?.finish && 'of-something',
    phrase.determiner?.determiner ?? (phrase.owner ? 'owned' : 'bare'),
    head?.kind === 'medium' && 'shown',
    !noun.known &&
      (!noun.strange || (phrase.determiner && noun.text.endsWith('er'))) &&
      AGENT.test(noun.text) &&
      'agent',
    noun.gear && !/^(blaze|fire breath)$/.test(noun.gear) && 'role',
    (scenes.isSetting(noun) || (noun.place && !isModelled(thing))) && 'world',
  );
  const situation = factsOf(
    LAMPLIT_WORLDS.includes(scenes.world ?? '') &&
      terms.filter((term) => term.is === 'noun').length === 1 &&
      'lamplit',
    use.isTag && 'tag',
    isProse && 'prose',
    cast.all.some((one) => is(one, 'building')) && 'housed',
    !cast.all.some(isStaged) && 'opening',
    use.doers ? 'object' : use.acts && 'doer',
    use.doers?.some((one) => !is(one, 'animal')) && 'handy',
    use.doers?.some((one) => is(one, 'afloat')) && 'by-swimmer',
    use.doers?.some((one) => !is(one, 'living')) && 'by-thing',
  );
  const verdict = ruleOf('noun', word, use.context ?? NO_FACTS, situation, topic);
  if (!verdict) return mention;
  trace(noun, { ...verdict, result: verdict.result ?? 'no thing' });
  return { ...mention, thing: verdict.result, match: verdict.result === 'person' ? 'stand-in' : 'synonym' };
}
