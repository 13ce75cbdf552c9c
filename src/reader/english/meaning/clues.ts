import { WORLD_FACTS } from '../../../library/generated/facts.ts';
import { factsOf, literally, type Facts } from '../../rules.ts';
import type { Clause, Part } from '../grammar/clause.ts';
import { factsOfVerb } from '../grammar/facts.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import type { Tagged } from '../grammar/tag.ts';
import { isModelled, thingOf } from '../things.ts';
import { ruleOf } from '../words/dictionary.ts';
import { mentionOf } from './mention.ts';
import { rankOf, type Clue } from './world.ts';

function cluesInPhrase(
  phrase: NounPhrase,
  clause: Clause,
  part?: Part,
  link = part?.link?.link ?? (part ? 'object' : 'subject'),
): Clue[] {
  if (phrase.determiner?.determiner === 'no' || /^(pose|position|stance)$/.test(phrase.head?.base ?? ''))
    return [];
  const isKind = /^(flag|map)$/.test(phrase.head?.base ?? '');
  const covers = isKind ? mentionOf(phrase).covers : [];
  const terms = phrase.terms.filter((term) => !covers.includes(term));
  const last = terms.findLast(({ place }) => place);
  const [verb, links] = [factsOfVerb(clause.verb), factsOf(link)];
  const own = terms.toReversed().flatMap((term): Clue[] => {
    const { place, hint, kind, thing } = term;
    if (!place && !hint) return [];
    const facts = factsOf(
      literally(term.base),
      kind,
      place,
      hint,
      term === last && 'last',
      term === phrase.head && 'head',
      phrase.of && !thing && 'leading',
      phrase.of && 'heap',
      term.derived && 'derived',
      terms.some(({ color }) => color) && 'coloured',
      term === phrase.head && !isModelled(thingOf(term)) && !term.effect && 'bare-head',
      phrase.determiner?.determiner,
      !clause.joint && 'opening-clause',
      isModelled(thing) && term === phrase.head && 'modelled',
      /^(lake|ocean)$/.test(place ?? '') && 'water',
      thing && thing !== term.base && phrase.determiner && 'synonym',
      rankOf(hint) < rankOf(place) && 'far',
      clause.subjects.some(
        ({ head }) => head?.is === 'pronoun' || (thingOf(head) && head!.kind !== 'detail'),
      ) && 'cast',
      /^(into|to|from)$/.test(link) && 'goal',
      !part && clause.start === phrase.start && clause.opensSentence && 'opening',
      !clause.verb && !clause.subjects.some(({ head }) => thingOf(head)) && 'alone',
    );
    const weight = place && ruleOf('weight', verb, links, facts)!.result;
    const isBeside = /^(beside|by|from|to)$/.test(link) || /(side|bank)$/.test(term.text);
    const strength = hint && ruleOf('hint', verb, links, facts)!.result;
    const hinted: Clue[] = strength && strength !== 'none' ? [{ term, world: hint, weight: strength }] : [];
    // Whoever rides to school is in the street.
    const isOnTheWay = verb.has('ride') && link === 'to' && WORLD_FACTS[place ?? '']?.setting === 'indoor';
    return weight && weight !== 'none' && weight !== 'hint'
      ? [{ term, world: isOnTheWay ? 'high street' : place, weight, isBeside }, ...hinted]
      : hinted;
  });
  // "In the middle of a forest" is in it, but "a glass of water" is no sea.
  const innerLink =
    (thingOf(phrase.head) ?? phrase.head?.place) && phrase.head!.kind !== 'medium' ? 'of' : link;
  const inner = phrase.of && !isKind ? cluesInPhrase(phrase.of, clause, part, innerLink) : [];
  return [...own, ...inner];
}

function cluesInWord(term: Tagged): Clue[] {
  const { place, hint } = term;
  // A robot that waves, or waters a plant, is not at sea.
  const isVerb = term.is === 'verb';
  if (place && (!isVerb || term.weather))
    return [{ term, world: place, weight: isVerb ? 'mentioned' : 'located' }];
  const isNounsHint =
    isVerb && (Boolean(term.kind ?? term.thing) || /^(wave|fire|water|fish|sand)$/.test(term.lemma ?? ''));
  return hint && !isNounsHint ? [{ term, world: hint, weight: 'hint' }] : [];
}

/** Takes the place out of each word that does not mean one here. */
export function dropFalsePlaces(terms: readonly Tagged[], topic: Facts): void {
  for (const [at, term] of terms.entries()) {
    if (!(term.place ?? term.hint)) continue;
    const before = terms.slice(Math.max(0, at - 3), at).map(({ text }) => literally(text));
    if (ruleOf('place', factsOf(literally(term.base)), new Set(before), topic))
      term.place = term.hint = undefined;
  }
}

/** The words of a clause that bear on where it happens, in order. */
export function cluesIn(clause: Clause): Clue[] {
  const { parts, verb } = clause;
  // "A robot that is not in a forest".
  if (verb?.helpers.some(({ marker }) => marker === 'not')) return [];
  const words = [clause.verb?.main ?? [], clause.extras].flat();
  return [
    ...(clause.borrows ? [] : clause.subjects.flatMap((phrase) => cluesInPhrase(phrase, clause))),
    ...words.filter(({ is }) => is === 'verb').flatMap(cluesInWord),
    ...parts.flatMap((part) => part.nouns.flatMap((phrase) => cluesInPhrase(phrase, clause, part))),
    ...words.filter(({ is }) => is !== 'verb').flatMap(cluesInWord),
  ];
}
