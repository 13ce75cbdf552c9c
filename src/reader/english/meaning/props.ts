import { isStaged } from '../../draft/draft.ts';
import { typed } from '../../span.ts';
import type { Tagged } from '../grammar/tag.ts';
import type { Happening } from './happening.ts';
import type { Story } from './story.ts';
import { listedIn } from '../words/dictionary.ts';

const HANDLING = ['take', 'put', 'give', 'send', 'catch', 'shift', 'strike', 'switch', 'use', 'touch'];

/**
 * An event is not lost for want of a prop. As at a rehearsal, a box with the thing's name on it plays the part.
 * What is only pictured, as in "a man holding a sextant", is still left out and reported.
 */
export function takeLabelledBoxes({ objects, doers, beat, facts, does }: Happening, { prompt }: Story): void {
  const isEvent = facts.has('finite') && !facts.has('ing') && !facts.has('prose') && !beat.becomes;
  const handled = HANDLING.some((kind) => facts.has(kind)) ? objects : [];
  // What is taken or caught is as likely to be a chance or a flight as a thing, but not so what is picked up.
  const isPlain = listedIn('handling', does) !== undefined;
  const acting = doers.filter(
    ({ words }) =>
      /^(an?|the|its|his|her) /i.test(typed(prompt, words)) &&
      !prompt.startsWith(' of', words.end) &&
      !facts.has('passive'),
  );
  for (const one of isEvent ? [...acting, ...handled] : []) {
    const { base, kind, part, strange, hyphened, end } = one.noun as Tagged;

    const isHandled =
      isPlain &&
      one.isConcrete &&
      handled.includes(one) &&
      !/^(drink|vague|floor|aspect|writing)$/.test(kind!);
    const isThing =
      (kind === 'missing' ||
        (strange && !hyphened) ||
        isHandled ||
        (one.owner && /^(body|fitting)$/.test(kind!))) &&
      end === one.words.end;
    // Pollen and gravel are no more like a box for having their name on it.
    const isMass = (one.words.start === one.noun.start && !one.isPlural) || listedIn('soil', base);
    if (isStaged(one) || !isThing || part || isMass) continue;
    one.member = { ...one.member, thing: 'box', text: typed(prompt, one.noun), count: 1 };
    one.match = 'stand-in';
  }
}
