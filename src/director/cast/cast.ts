import type { Note } from '../../screenplay/screenplay.ts';
import { headOf, isNounPhrase, termsIn, wordIn, type Phrase } from '../read/phrases.ts';
import { actorsOf, loadThings, nameOf } from './actors.ts';
import { ClauseReader } from './clauses.ts';
import { Company } from './company.ts';
import { capCounts, dressCars, mainSubjects, shareOut } from './headcount.ts';
import type { Scene } from './scene.ts';

export interface Casting extends Scene {
  unknown: string[];
  notes: Note[];
}

/** The nouns that seem to name things, and that nothing on stage answers to. */
function unstaged(phrases: readonly Phrase[], { actors }: Scene, prompt: string): string[] {
  return phrases.flatMap((phrase, at) => {
    const head = isNounPhrase(phrase) ? headOf(phrase) : undefined;
    if (!isNounPhrase(phrase) || !head) return [];
    const isNamed = phrase.named.includes(head) && head.kind !== 'drink';
    const leadsOn = wordIn(phrases[at + 1])?.grammar === 'of';
    const isLost = isNamed
      ? !phrase.isProp && !phrase.named.some((noun) => actors.some((actor) => actor.name === nameOf(noun)))
      : head.strange || (head.kind === 'missing' && !head.place && !leadsOn);
    return isLost ? prompt.slice(head.start, head.end).toLowerCase() : [];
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
  return { ...scene, notes: capCounts(scene), unknown: unstaged(phrases, scene, prompt) };
}
