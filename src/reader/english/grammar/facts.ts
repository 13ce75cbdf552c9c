import { VERBS } from '../../../library/verbs/index.ts';
import { factsOf, literally } from '../../rules.ts';
import { isLiving, thingOf, traitsOf } from '../things.ts';
import { formOf, isPlural } from './classes.ts';
import type { NounPhrase, VerbPhrase } from './phrases.ts';
import type { Tagged } from './tag.ts';

/** What the rules can ask about a noun phrase from its words alone. */
export function factsOfNoun({ head, determiner, terms, of, name, owner }: NounPhrase): Set<string> {
  const isName = Boolean(name ?? (!determiner && (head?.given ?? head?.strange)));
  const isSomeone = /^(he|she|i|we|other)$/.test((head?.is === 'pronoun' && head.pronoun) || '');
  const isOfTheLiving = !thingOf(head) && isLiving(of?.head);
  return factsOf(
    ...traitsOf(thingOf(head)),
    head ? literally(head.base) : determiner || terms.at(-1)?.text === 'one' ? 'elliptic' : 'quality',
    !head && terms.length === 1 && literally(terms[0]!.base),
    head?.is === 'pronoun' && 'pronoun',
    (isName || isSomeone || isOfTheLiving) && 'living',
    thingOf(head) && 'thing',
    head?.place && 'place',
    head?.part && 'part',
    (head?.hair ?? head?.beard) && !head?.filler && !thingOf(head) && 'hair',
    head?.kind,
    head && isPlural(head) ? 'plural' : 'singular',
    determiner?.determiner ?? (owner ? 'owned' : 'bare'),
    terms.some(({ number }) => number) && 'counted',
    !head && terms.some(({ color }) => color) && 'colour',
  );
}

/** Whether the verb can bring in a quotation: "said", "roared", "laughed". */
function isSpeaking(verb?: Tagged): boolean {
  const meaning = VERBS.get(verb?.verb ?? verb?.nearVerb ?? '');
  const isCry =
    meaning?.kind === 'act' && (/^(roar|sing|cry|cheer)$/.test(meaning.motion) || Boolean(meaning.feels));
  return meaning?.kind === 'words' || isCry;
}

/** Whether it can be a sentence's main verb: "runs" and "is running", but not "running" or "to run". */
export function isFinite({ main, helpers }: VerbPhrase): boolean {
  const first = helpers.find(({ is }) => is !== 'adverb') ?? main!;
  return first.is === 'auxiliary'
    ? !/^(being|be)$/.test(first.text)
    : first.is === 'verb' && formOf(first) !== 'ing';
}

/** What the rules can ask about a verb phrase from its words alone. */
export function factsOfVerb(verb?: VerbPhrase): Set<string> {
  if (!verb) return factsOf('none');
  const { main, helpers } = verb;
  return factsOf(
    main ? formOf(main) : 'be',
    main && literally(main.lemma ?? main.base),
    main?.helper,
    VERBS.get(main?.verb ?? main?.nearVerb ?? '')?.kind,
    isSpeaking(main) && 'speaks',
    isFinite(verb) && 'finite',
    helpers[0]?.is === 'to' && 'infinitive',
    helpers.some(({ is }) => is === 'auxiliary') && 'helped',
    helpers.some(({ auxiliary }) => auxiliary === 'be') && 'being',
  );
}
