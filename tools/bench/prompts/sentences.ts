import type { Screen } from './cinema.ts';
import { readLabels } from './labels.ts';
import { sampleOf } from './sample.ts';
import type { Tally } from './tally.ts';

const SAMPLE_SIZE = 200;

/** Judges a fixed sample of a plain list of prompts: against its labels if it has them, and for coverage. */
export async function judgeSentences(prompts: string[], screen: Screen, tally: Tally): Promise<void> {
  const labelsOf = await readLabels('parti');
  for (const prompt of sampleOf(prompts, SAMPLE_SIZE, 'parti')) {
    const { screenplay, seen } = await screen(prompt);
    const { cast, shots } = screenplay;
    const note = `${prompt}: ${cast.map(({ thing }) => thing).join(', ')}`;
    tally.add('Prompts that stage something', cast.length > 0);
    const opening = new Set(shots[0]!.figures.map(({ role }) => cast[role]!.thing));
    tally.judge(
      'Prompts with all their things in view',
      [...opening].every((name) => seen.some(({ thing }) => thing === name)),
      note,
    );

    const [subject, others] = labelsOf(prompt) ?? [];
    if (!subject || !others) continue;
    const leads = cast.filter(
      (role) => subject.includes(role.thing) && seen.some(({ thing }) => thing === role.thing),
    );
    if (subject.length > 0) {
      tally.judge('Main subject staged (model-labelled)', leads.length > 0, note);
      tally.add(
        'Main subject staged, stand-ins counting as misses',
        leads.some(({ match }) => match !== 'stand-in'),
      );
    }
    for (const { thing, words } of cast) {
      const isUnasked = !subject.includes(thing) && !others.includes(thing);
      tally.add(
        'Things staged that were not asked for (model-labelled)',
        isUnasked,
        isUnasked ? `${thing}, for "${words}" in: ${prompt}` : undefined,
      );
    }
  }
}
