import {
  asks,
  grammarOf,
  headOf,
  isNounPhrase,
  namesIn,
  phraseOn,
  termsIn,
  type NounPhrase,
  type Phrase,
} from './phrases.ts';

/** Gives `wearer` what goes with the role that `costume` names. */
export function dress(wearer?: NounPhrase, costume?: Phrase): void {
  const role = costume && termsIn(costume).find((term) => term.gear);
  if (wearer && role) wearer.gear ??= phraseOn(role, { standIn: role.gear });
}

/** "A pirate cat" and "a cat in a pirate costume" wear the hat, and "a surfer" has a board. */
export function withGear(phrases: readonly Phrase[]): Phrase[] {
  const named = namesIn(phrases);
  return phrases.map((phrase, at) => {
    const role = termsIn(phrase).find((term) => term.gear);
    if (!isNounPhrase(phrase) || !role || named.has(role.gear)) return phrase;
    const wearer = phrases[at - 2];
    if (asks(wearer) && /^(costume|outfit|suit|uniform)/.test(headOf(phrase)?.text ?? '')) {
      dress(wearer, phrase);
      return { ...phrase, named: [] };
    }
    // "A house on fire", "the house is burning".
    const before = phrases[at - (grammarOf(phrases[at - 1]) === 'be' ? 2 : 1)];
    const described = !headOf(phrase) && isNounPhrase(before) ? before : phrase;
    // A forest cannot wear its flames, so has a fire in it.
    if (role.gear === 'blaze' && !asks(described) && headOf(described)?.place)
      return phraseOn(role, { standIn: 'fire' });
    dress(described, phrase);
    return phrase;
  });
}
