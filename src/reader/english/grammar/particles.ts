import { factsOf, type Trace } from '../../rules.ts';
import type { Clause } from './clause.ts';
import { factsOfNoun, factsOfVerb } from './facts.ts';
import { ruleOf } from '../words/dictionary.ts';

/** Makes a particle of a preposition that belongs to the verb before it. */
export function freeParticle(clause: Clause, trace: Trace): void {
  const { verb, subjects, parts, extras } = clause;
  const part = parts.find(({ isEarly }) => !isEarly);
  const [link, noun] = [part?.link, part?.nouns[0]];
  if (!verb?.main || !link?.direction || !noun || part!.host || !subjects[0]) return;
  const verdict = ruleOf(
    'particle',
    factsOfVerb(verb).add(verb.main.verb ? 'listed' : 'unlisted'),
    factsOfNoun(subjects[0]),
    factsOf(link.link, `"${link.text}"`),
    factsOfNoun(noun),
  );
  if (verdict?.result !== 'particle') return;
  trace(link, verdict);
  extras.push({ ...link, is: 'particle' });
  part!.link = undefined;
}
