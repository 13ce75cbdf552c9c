import { IRREGULAR_PASTS } from '../../../library/vocabulary/irregulars.ts';
import { pairsOf } from '../../../library/vocabulary/lists.ts';
import type { Senses, Vocabulary } from '../../../library/vocabulary/senses.ts';
import { basesOf, singularsOf, stemsOf } from './inflection.ts';

export type VerbForm = 'base' | 's' | 'ing' | 'ed';

/** A phrase's senses, with what its endings add. "Leaves" is both a plural and a verb. */
export interface Entry extends Senses {
  /** The phrase as the vocabulary has it. */
  base: string;
  plural?: boolean;
  /** Its base form and its ending, if it can be a verb. */
  lemma?: string;
  form?: VerbForm;
  /** An adjective made from a word for a place or the weather, such as "snowy". */
  derived?: boolean;
}

/** Such a verb is put together by the parser, since other words can come between its halves. */
const PHRASAL = /^\S+ (up|down|out|off|on|in|over|away|back|around|by|into|after|for|at)$/;

/** Adjectives that say what a participle would: "asleep" is "sleeping". */
const STATE = /^(asleep|awake|airborne|gardening|in love with)$/;

const isVerb = ({ verb, nearVerb, helper, usually, weather, camera }: Senses): boolean =>
  Boolean(verb ?? nearVerb ?? helper ?? weather ?? camera) || usually === 'verb' || usually === 'either';

const isCountable = ({
  thing,
  standIn,
  kind,
  place,
  hint,
  part,
  group,
  effect,
  hour,
  filler,
}: Senses): boolean =>
  Boolean(thing ?? standIn ?? kind ?? place ?? hint ?? part ?? group ?? effect ?? hour) ||
  (filler !== undefined && filler !== 'adverb');

/** Looks up words and phrases in any inflection. */
export class Lexicon {
  readonly phrases = new Map<string, Senses>();
  /** The verbs that end in a particle, such as "pick up", each with the library's verb. They come with their first word. */
  readonly phrasals = new Map<string, string>();
  /** Every run of words that a longer phrase starts with, so that most words need only one look. */
  private readonly openers = new Set<string>();

  /** Is told of each phrase that is looked for and not found. */
  private readonly beforeDenying: (phrase: string) => void;

  constructor(vocabularies: readonly Vocabulary[], beforeDenying: (phrase: string) => void = () => {}) {
    this.beforeDenying = beforeDenying;
    this.add(vocabularies);
  }

  /** Where two vocabularies give a phrase the same sense, the earlier one wins. */
  add(vocabularies: readonly Vocabulary[]): void {
    const heads: string[] = [];
    for (const [sense, lists] of vocabularies.flatMap((vocabulary) => Object.entries(vocabulary))) {
      for (const [written, meaning] of pairsOf<string>(lists)) {
        const phrase = written.replaceAll('-', ' ');
        if (sense !== 'verb' || !PHRASAL.test(phrase)) this.learn(phrase, sense, meaning);
        else if (!this.phrasals.has(phrase)) {
          this.phrasals.set(phrase, meaning);
          heads.push(phrase.split(' ')[0]!);
        }
      }
    }
    // "Tip" is a verb for the sake of "tip over".
    for (const word of heads) this.phrases.set(word, { nearVerb: 'do', ...this.phrases.get(word) });
  }

  /** The senses of a phrase just as it is written. */
  sensesOf(phrase: string): Senses | undefined {
    const senses = this.phrases.get(phrase);
    if (!senses) this.beforeDenying(phrase);
    return senses;
  }

  /** Whether a longer phrase could start with these words. */
  opensPhrase(words: string): boolean {
    const [first = ''] = words.split(' ');
    const bases = [...basesOf(first), IRREGULAR_PASTS.get(first) ?? first];
    const opens = bases.some((base) => this.openers.has(base + words.slice(first.length)));
    if (!opens) for (const base of bases) this.beforeDenying(base);
    return opens;
  }

  lookUp(words: readonly string[]): Entry | undefined {
    const [own, verb] = [this.asItStands(words), this.asVerb(words)];
    if (!verb) return own ?? this.asDerived(words);
    // Only a bare verb keeps the noun's senses: "training" holds no train.
    const { hint, place, weather, effect, camera, ...doing } = verb;
    const setting = Object.entries({ hint, place: weather && place, weather, effect, camera });
    return { base: verb.lemma!, ...Object.fromEntries(setting.filter(([, is]) => is)), ...own, ...doing };
  }

  private learn(phrase: string, sense: string, meaning: string): void {
    let senses = this.phrases.get(phrase) as Record<string, string> | undefined;
    if (!senses) this.phrases.set(phrase, (senses = {}));
    senses[sense] ??= meaning;
    for (let gap = phrase.indexOf(' '); gap > 0; gap = phrase.indexOf(' ', gap + 1))
      this.openers.add(phrase.slice(0, gap));
  }

  private find(
    words: readonly string[],
    at: number,
    stems: string[],
    fits: (senses: Senses) => unknown,
  ): Entry | undefined {
    for (const stem of stems) {
      const base = words.with(at, stem).join(' ');
      const senses = this.sensesOf(base);
      if (senses && fits(senses)) return { ...senses, base };
    }
    return undefined;
  }

  /** "Glasses" and "waves" are read by their own entries, and then as plurals. */
  private asItStands(words: readonly string[]): Entry | undefined {
    const base = words.join(' ');
    const exact = this.sensesOf(base);
    const isSmall = exact?.group ?? exact?.link ?? exact?.determiner ?? exact?.auxiliary ?? exact?.pronoun;
    // The plural of "house of bricks" is "houses of bricks".
    const at = words.includes('of', 1) ? Math.max(0, words.indexOf('of') - 1) : words.length - 1;
    const singular = !isSmall && this.find(words, at, singularsOf(words[at]!), isCountable);
    const isOwnThing = singular && exact?.thing && (exact.thing === base || exact.thing !== singular.thing);
    if (isOwnThing && singular.kind === 'body') return { base, ...exact, kind: 'body' };
    if (!singular || isOwnThing) return exact && { base, ...exact };
    const { thing, standIn, kind, place, hint, part, group, effect, hour, weather, filler, gear } = singular;
    const { gender, usually, finish } = singular;
    const senses = { thing, standIn, kind, place, hint, part, group, effect, hour, weather, filler, gear };
    return { ...senses, gender, usually, finish, ...exact, base: singular.base, plural: true };
  }

  /** A verb takes its ending at either end of a phrase: "takes a nap", "ice skating". */
  private asVerb(words: readonly string[]): Omit<Entry, 'base'> | undefined {
    for (const at of new Set([0, words.length - 1])) {
      const word = words[at]!;
      const past = IRREGULAR_PASTS.get(word);
      const stems: [VerbForm, string[]][] = [
        ['ed', past ? [past] : []],
        [STATE.test(words.join(' ')) || STATE.test(word) ? 'ing' : 'base', [word]],
        ['s', word === 'has' ? ['have'] : singularsOf(word)],
        ['ing', stemsOf(word, 'ing')],
        ['ed', stemsOf(word, 'ed')],
      ];
      for (const [form, candidates] of stems) {
        // "Singing" is not singeing, nor "putting" golf.
        const listed = this.find(words, at, candidates.toReversed(), ({ verb }) => verb);
        const found = listed ?? this.find(words, at, candidates, isVerb);
        if (!found) continue;
        const { base, verb, nearVerb, helper, prop, hint, place, weather, effect, camera } = found;
        const usage = form === 's' && found.usually ? { usually: found.usually } : {};
        return {
          lemma: base,
          form,
          verb,
          nearVerb,
          helper,
          prop,
          hint,
          place,
          weather,
          effect,
          camera,
          ...usage,
        };
      }
    }
    return undefined;
  }

  private asDerived(words: readonly string[]): Entry | undefined {
    const setting = this.find(
      words,
      words.length - 1,
      stemsOf(words.at(-1)!, 'y'),
      (senses) => senses.place ?? senses.hint ?? senses.weather,
    );
    if (!setting) return undefined;
    const { base, place, hint, weather, effect } = setting;
    return { base, place, hint, weather, effect, derived: true };
  }
}
