import { MAX_SHOTS } from '../../screenplay/limits.ts';
import { namesThing } from './classify.ts';
import type { Term } from './terms.ts';

/** The part of a prompt that one shot films. */
export interface Passage {
  terms: Term[];
  text: string;
}

const isFilmable = (term: Term): boolean =>
  namesThing(term) || Boolean(term.verb ?? term.place ?? term.hour ?? term.weather ?? term.effect);

/** Cuts at each "then" that has something to film on both sides. The last shot takes whatever is left. */
export function passagesOf(prompt: string, terms: readonly Term[]): Passage[] {
  const lastFilmable = terms.findLastIndex(isFilmable);
  const passages: Passage[] = [];
  let current: Term[] = [];
  let start = 0;
  let hasSomething = false;
  terms.forEach((term, index) => {
    const cuts = term.grammar === 'then' && hasSomething && index < lastFilmable;
    if (cuts && passages.length < MAX_SHOTS - 1) {
      const connective = current.at(-1)?.text === 'and' ? current.pop()! : term;
      passages.push({ terms: current, text: prompt.slice(start, connective.start) });
      [current, start, hasSomething] = [[], term.end, false];
    } else {
      current.push(term);
      hasSomething ||= isFilmable(term);
    }
  });
  return [...passages, { terms: current, text: prompt.slice(start) }];
}
