/** Shorter words are one slip from too many others to be guessed at. */
export const SHORTEST = 4;
const LONGEST = 20;
/** The name of a rare thing, or a word that only sounds right, must be this long to be worth a guess. */
export const TELLING = 7;

const VOWELS = /^[aeiou]+$/;

const SOUNDS: readonly (readonly [spelling: RegExp, sound: string])[] = [
  [/ph/g, 'f'],
  [/c(?=[eiy])|z/g, 's'],
  [/ck|[cq]/g, 'k'],
  [/j/g, 'g'],
  [/e$/, ''],
  [/[aeiouyw]+/g, 'a'],
  [/(.)\1+/g, '$1'],
];

/** Roughly how a word is said: "astronot" and "astronaut" come to the same. */
export const soundOf = (word: string): string =>
  SOUNDS.reduce((left, [spelling, sound]) => left.replace(spelling, sound), word);

const withoutLetter = (word: string, at: number): string => word.slice(0, at) + word.slice(at + 1);

/** The word without its drawn-out letters ("draaaagon"), if it is of a length to be guessed at. */
export function guessable(typed: string): string | undefined {
  const word = typed.replace(/(.)\1{2,}/g, '$1');
  return word.length >= SHORTEST && word.length <= LONGEST ? word : undefined;
}

/** Finds the word that a slip of the finger came from: one letter added, dropped, changed or swapped, or a word spelt by ear. */
export class Speller {
  /** Each target under itself and under every way of dropping one of its letters but the first (0 is none). */
  private readonly index = new Map<string, { word: string; dropped: number }[]>();

  private readonly rare = new Set<string>();
  /** The names of things, under how they are said. */
  private readonly things = new Map<string, string>();

  learnSpellings(words: Iterable<string>, rare: Iterable<string>): void {
    for (const word of words) this.add(word);
    for (const word of rare) this.rare.add(word);
  }

  learnSounds(things: Iterable<string>): void {
    for (const thing of things) {
      const sound = soundOf(thing);
      if (!this.things.has(sound)) this.things.set(sound, thing);
    }
  }

  byEye(word: string): string | undefined {
    const whole = this.index.get(word) ?? this.index.get(word.replace('f', 'ph'));
    if (whole) return (whole.find(({ dropped }) => !dropped) ?? whole[0]!).word;
    let likely: string | undefined;
    let changed: string | undefined;
    for (let at = 1; at < word.length; at++) {
      for (const { word: target, dropped } of this.index.get(withoutLetter(word, at)) ?? []) {
        const isSwap = dropped && Math.abs(dropped - at) === 1 && target[dropped] === word[at];
        if (!dropped || isSwap) likely ??= target;
        // A changed letter is the weakest evidence: most short names are one letter from a noun.
        if (dropped !== at || word.length <= 5 || this.rare.has(target)) continue;
        // But one vowel for another is the commonest slip of all.
        if (VOWELS.test(word[at]! + target[at])) return target;
        changed ??= target;
      }
    }
    return likely ?? changed;
  }

  byEar(word: string): string | undefined {
    return word.length >= TELLING ? this.things.get(soundOf(word)) : undefined;
  }

  private add(word: string): void {
    for (let dropped = 0; dropped < word.length; dropped++) {
      const key = dropped ? withoutLetter(word, dropped) : word;
      this.index.set(key, [...(this.index.get(key) ?? []), { word, dropped }]);
    }
  }
}
