import { pairsOf } from '../../library/vocabulary/lists.ts';
import type { Senses, Vocabulary } from '../../library/vocabulary/senses.ts';
import { basesOf, singularsOf, stemsOf } from '../inflection.ts';

/** A phrase's senses, with what its endings add. */
export interface Entry extends Senses {
  /** The phrase as the vocabulary has it. */
  base: string;
  /** `s` is a plural, or a verb with one doer. */
  ending?: 's' | 'ing' | 'ed' | 'y';
}

/** Looks up words and phrases in any inflection. */
export class Lexicon {
  readonly phrases = new Map<string, Senses>();
  /** Every run of words that a longer phrase starts with, so that most words need only one look. */
  private readonly openers = new Set<string>();

  /** Where two vocabularies give a phrase the same sense, the earlier one wins. */
  constructor(vocabularies: readonly Vocabulary[]) {
    for (const [sense, lists] of vocabularies.flatMap((vocabulary) => Object.entries(vocabulary))) {
      for (const [written, meaning] of pairsOf<string>(lists)) {
        const phrase = written.replaceAll('-', ' ');
        this.phrases.set(phrase, { [sense]: meaning, ...this.phrases.get(phrase) });
        for (const { index } of phrase.matchAll(/ /g)) this.openers.add(phrase.slice(0, index));
      }
    }
  }

  /** Whether a longer phrase could start with these words. */
  opensPhrase(words: string): boolean {
    const [first = ''] = words.split(' ');
    return basesOf(first).some((base) => this.openers.has(base + words.slice(first.length)));
  }

  lookUp(words: readonly string[]): Entry | undefined {
    const base = words.join(' ');
    const exact = this.phrases.get(base);
    const inflected = this.inflected(words);
    if (!exact) return inflected;
    // "Glasses" and "waves" are read by their own entries, but "building" may still be a verb.
    const isWhole = exact.grammar ?? exact.relation ?? exact.group ?? exact.number ?? exact.thing;
    if (isWhole && inflected?.ending !== 'ing') return { base, ...exact };
    return { ...inflected, ...exact, base: exact.thing ? base : (inflected?.base ?? base) };
  }

  private inflected(words: readonly string[]): Entry | undefined {
    const last = words.length - 1;
    const find = (at: number, stems: string[], fits: (senses: Senses) => unknown): Entry | undefined => {
      for (const stem of stems) {
        const base = words.with(at, stem).join(' ');
        const senses = this.phrases.get(base);
        if (senses && fits(senses)) return { ...senses, base };
      }
      return undefined;
    };
    const acts = (senses: Senses): unknown => senses.verb ?? senses.weather ?? senses.camera;
    // A verb takes its ending at either end of a phrase: "takes off", "ice skating".
    for (const at of new Set([last, 0])) {
      const word = words[at]!;
      const plural = find(at, singularsOf(word), (senses) =>
        at === last ? !senses.relation && (senses.grammar ?? 'filler') === 'filler' : acts(senses),
      );
      if (plural) return { ...plural, color: undefined, size: undefined, ending: 's' };
      for (const ending of ['ing', 'ed'] as const) {
        const entry = find(at, stemsOf(word, ending), acts);
        if (!entry) continue;
        const { base, verb, prop, camera, effect, weather, hint, place } = entry;
        return { base, verb, prop, camera, effect, weather, hint, place: weather && place, ending };
      }
    }
    const setting = find(
      last,
      stemsOf(words[last]!, 'y'),
      (senses) => senses.place ?? senses.hint ?? senses.weather,
    );
    if (!setting) return undefined;
    const { base, place, hint, weather, effect } = setting;
    return { base, place, hint, weather, effect, ending: 'y' };
  }
}
