import type { Verb } from '../../library/vocabulary/senses.ts';
import type { Note } from '../../screenplay/screenplay.ts';
import { isOneOf } from '../one-of.ts';
import type { Classed } from '../read/classify.ts';
import { articleOf, grammarOf, headOf, isNounPhrase, termsIn, wordIn, type Phrase } from '../read/phrases.ts';
import { actorsOf, loadThings, nameOf, type Things } from './actors.ts';
import { ClauseReader } from './clauses.ts';
import { Company } from './company.ts';
import { capCounts, dealParties, dressCars, mainSubjects, shareOut } from './headcount.ts';
import type { Scene } from './scene.ts';

export interface Casting extends Scene {
  unknown: string[];
  notes: Note[];
}

const HANDLING: Verb[] = ['work', 'ride', 'throw', 'kick', 'read', 'drink'];

/** The nouns that seem to name things, and that nothing on stage answers to. */
function unstaged(phrases: readonly Phrase[], things: Things, company: Scene, scene: Scene): Classed[] {
  const staged = new Set(scene.actors.map((actor) => actor.name));
  const cut = new Set(company.actors.map((actor) => actor.name).filter((name) => !staged.has(name)));
  return phrases.flatMap((phrase, at) => {
    if (!isNounPhrase(phrase)) return [];
    const [head, last] = [headOf(phrase), phrase.terms.at(-1)!];
    // "A heap of" only leads on to what matters.
    const leadsOn = grammarOf(phrases[at + 1]) === 'of' && !head?.strange;
    // Whatever the word lists make of it, what is worn or used should have been seen.
    const verb = wordIn(phrases[at - 1])?.verb;
    const isUsed = isOneOf(verb, ['wear', 'hold', 'eat']) || (!last.known && isOneOf(verb, HANDLING));
    if (isUsed && articleOf(phrase) && !leadsOn && phrase.named.length === 0 && !last.grammar) return last;
    // With nothing else to show, "a doohickey" must have been what was wanted.
    if (!head) return staged.size === 0 && at < 3 && articleOf(phrase) && !last.known && !leadsOn ? last : [];
    if (phrase.named.includes(head)) return cut.has(nameOf(head)) || !things.has(nameOf(head)) ? head : [];
    // "In Kerala" names a place.
    const isPlace =
      head.place ?? (head.strange && !articleOf(phrase) && wordIn(phrases[at - 1])?.relation === 'in');
    return (head.strange ?? head.kind === 'missing') && !isPlace && !leadsOn ? head : [];
  });
}

/** Decides who is in a shot, how many, what they do, and how they are tied to each other. */
export async function cast(
  phrases: readonly Phrase[],
  prompt: string,
  earlier: readonly Scene[],
): Promise<Casting> {
  const things = await loadThings(phrases);
  const company = new Company(earlier);
  new ClauseReader(company, (phrase) => actorsOf(phrase, things, prompt)).read(phrases);
  const scene = mainSubjects(company, phrases.flatMap(termsIn).length);
  dressCars(scene);
  shareOut(scene);
  const unknown = unstaged(phrases, things, company, scene).map(({ start, end }) =>
    prompt.slice(start, end).toLowerCase(),
  );
  const notes = capCounts(scene);
  dealParties(scene);
  return { ...scene, notes, unknown };
}
