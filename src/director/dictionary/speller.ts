import type { Lexicon } from '../read/lexicon.ts';

/** Shorter words are one slip from too many others to be guessed at. */
const SHORTEST = 4;
const LONGEST = 20;

const withoutLetter = (word: string, at: number): string => word.slice(0, at) + word.slice(at + 1);

const participleOf = (verb: string): string =>
  `${verb.replace(/(?<=[^e])e$/, '').replace(/(?<=^[^aeiou]*[aeiou])[^aeiouwxy]$/, '$&$&')}ing`;

/** Finds the word that a slip of the finger came from: one letter added, dropped, changed or swapped. */
export class Speller {
  /** Each target under itself and under every way of dropping one of its letters but the first (0 is none). */
  private readonly index = new Map<string, { word: string; dropped: number }[]>();

  /** Only written words are worth guessing at: one from the long tail is seldom what a typo meant. */
  constructor(lexicon: Lexicon) {
    for (const [phrase, senses] of lexicon.phrases) {
      if (!/^[a-z]{3,}$/.test(phrase) || senses.grammar || senses.standIn) continue;
      const plural = senses.thing ? [`${phrase}s`] : [];
      const participle = senses.verb ? [participleOf(phrase)] : [];
      for (const word of [phrase, ...plural, ...participle]) if (word.length >= SHORTEST) this.add(word);
    }
  }

  correct(typed: string): string | undefined {
    // "Draaaagon".
    const word = typed.replace(/(.)\1{2,}/g, '$1');
    if (word.length < SHORTEST || word.length > LONGEST) return undefined;
    const whole = this.index.get(word) ?? this.index.get(word.replace('f', 'ph'));
    if (whole) return (whole.find(({ dropped }) => !dropped) ?? whole[0]!).word;
    let changed: string | undefined;
    for (let at = 1; at < word.length; at++) {
      for (const { word: target, dropped } of this.index.get(withoutLetter(word, at)) ?? []) {
        const isSwap = dropped && Math.abs(dropped - at) === 1 && target[dropped] === word[at];
        if (!dropped || isSwap) return target;
        // A changed letter is the weakest evidence: most short names are one letter from a noun.
        if (dropped === at && word.length > 5) changed ??= target;
      }
    }
    return changed;
  }

  private add(word: string): void {
    for (let dropped = 0; dropped < word.length; dropped++) {
      const key = dropped ? withoutLetter(word, dropped) : word;
      this.index.set(key, [...(this.index.get(key) ?? []), { word, dropped }]);
    }
  }
}
