import type { Item } from '../draft/account.ts';
import type { Tagged } from './grammar/tag.ts';
import { thingOf } from './things.ts';
import { WORLD_FACTS } from '../../library/generated/facts.ts';
import { VERBS } from '../../library/verbs/index.ts';
import { entitiesIn, isStaged, type DraftBeat, type DraftScene } from '../draft/draft.ts';
import { factsOf, literally, type Facts, type Verdict } from '../rules.ts';
import { lazily, factsOfReferent, type Referent } from './meaning/cast.ts';
import type { Story } from './meaning/story.ts';
import { ruleOf } from './words/dictionary.ts';

/** Nouns that only hold a sentence together, or speak of the picture. */
const FRAMING = /^(medium|writing|amount|floor|backdrop|foreground|vague)$/;

/** Whether a word asks for something that the viewer would miss. */
function asks(term: Tagged): boolean {
  const { is, filler, kind, helper } = term;
  if (is === 'quote' || is === 'camera') return true;
  // A credit or a named style.
  if (is === 'adverb') return Boolean(term.pieces) && !filler;
  if (term.link === 'named') return false;
  if (is === 'particle') return !term.direction;
  if (is === 'verb') return !helper || Boolean(term.verb) || helper === 'knows';
  if (is !== 'noun' && is !== 'adjective') return false;
  return !FRAMING.test(kind ?? '') && (!filler || Boolean(is === 'noun' && thingOf(term)));
}

function factsOfBeat({ does, where, to, from }: DraftBeat): unknown[] {
  const verb = VERBS.get(does)!;
  const way = where ?? verb.where;
  return [
    literally(does),
    verb.kind,
    'stuff' in verb && verb.stuff,
    'leaves' in verb && verb.leaves,
    way,
    (way ?? to ?? from) && 'headed',
  ];
}

function factsOfScene({ set: { world = '', hour, weather }, cast, beats }: DraftScene): Facts {
  const setting = WORLD_FACTS[world]?.setting;
  const isWet = setting?.endsWith('water') || world === 'beach';
  return factsOf(
    literally(world),
    setting,
    hour,
    weather,
    isWet && 'wet',
    beats.some(({ ongoing }) => !ongoing) && 'story',
    ...[...cast].flatMap((one) => [...factsOfReferent(one as Referent)]),
    ...beats.flatMap(factsOfBeat),
  );
}

/**
 * The terms as the account of skipped words sees them. One that gave the script nothing is still shown if a row of
 * `tables/shown.ts` says that its clause's verb, the world or a thing shows it.
 */
export function itemsOf(terms: readonly Tagged[], { ledger, scenes, prompt, trace }: Story): Item[] {
  const credited = new Uint8Array(prompt.length);
  for (const { start, end, owner } of ledger.credits)
    if (!owner || !('member' in owner) || (isStaged(owner) && scenes.all.some(({ cast }) => cast.has(owner))))
      credited.fill(1, start, end);
  const settings = scenes.all.map(factsOfScene);
  const verdictOn = (term: Tagged, at: number): Verdict<string> | undefined => {
    const [before, next] = [terms[at - (terms[at - 1]?.determiner ? 2 : 1)], terms[at + 1]];
    const { start, base, lemma = base, text, is, kind, link, direction } = term;
    const isOwn = ({ words }: DraftBeat): boolean => words.start <= start && start < words.end;
    const scene = Math.max(
      0,
      scenes.all.findIndex(({ beats }) => beats.some(isOwn)),
    );
    const beats = scenes.all[scene]!.beats.filter(isOwn);
    const whole = ledger.wholes.get(start);
    const word = factsOf(
      ...[is === 'verb' ? lemma : base, text].map((each) => literally(each)),
      is,
      kind,
      link ?? direction,
      isStaged(whole) && 'of-whole',
      /^(noun|adjective)$/.test(next?.is ?? '') && (thingOf(next) ? 'before-thing' : 'before-noun'),
      next?.link === 'of' && 'before-of',
      terms[at - 1]?.is === 'verb' && 'after-verb',
      term.filler,
      [at - 1, at - 2].some((each) => /^(determiner|possessive|number)$/.test(terms[each]?.is ?? '')) &&
        'determined',
      before?.link && `after-${before.link}`,
    );
    const involved = [whole, ...beats.flatMap(entitiesIn)] as Referent[];
    const event = factsOf(...beats.flatMap(factsOfBeat), beats.length === 0 && 'none');
    return ruleOf(
      'shown',
      word,
      event,
      { has: (fact) => involved.some((one) => lazily(one).has(fact)) },
      settings[scene]!,
    );
  };
  return terms.map((term, at) => {
    const { start, end, is } = term;
    const isOpen = !credited[start] && (/^(noun|adjective|verb|adverb|particle)$/.test(is) || term.via);
    const verdict = isOpen ? verdictOn(term, at) : undefined;
    if (verdict) trace(term, verdict);
    if (verdict?.result === 'shown') ledger.excuse(term);
    return { start, end, does: (verdict ?? asks(term)) ? 'asks' : is === 'joint' ? 'parts' : 'joins' };
  });
}
