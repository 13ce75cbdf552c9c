import { LETTERING, PICTURE } from '../../../src/library/prints/names.ts';
import type { Screen, Screening } from './cinema.ts';
import { readLabels } from './labels.ts';
import { sampleOf } from './sample.ts';
import type { Tally } from './tally.ts';

const SAMPLE_SIZE = 200;

/** Samples are cut in turn from one shuffle of the file. The first two were for development, and have no labels. */
const SAMPLES = { 'Sample 3': 2, 'Sample 4': 3 };

/** Labels name what a picture shows, and call any writing "lettering". */
const labelFor = (thing: string): string =>
  thing.startsWith(LETTERING) ? 'lettering' : thing.replace(PICTURE, '');

const isSeen = ({ seen }: Screening, name: string): boolean => seen.some(({ thing }) => thing === name);

/** `subject` names the things that would do for the main subject, and `others` the rest that are asked for. */
function judgeLabelled(
  screening: Screening,
  subject: string[],
  others: string[],
  sample: string,
  tally: Tally,
): void {
  const { cast, prompt } = screening.screenplay;
  const leads = cast.filter(({ thing }) => subject.includes(labelFor(thing)) && isSeen(screening, thing));
  if (subject.length > 0) {
    const note = `${prompt}: ${cast.map(({ thing }) => thing).join(', ')}`;
    tally.judge(`${sample}: main subject staged (model-labelled)`, leads.length > 0, note);
    tally.add(
      `${sample}: the same, stand-ins counting as misses`,
      leads.some(({ match }) => match !== 'stand-in'),
    );
  }
  for (const { thing, words } of cast) {
    const note = [...subject, ...others].includes(labelFor(thing))
      ? undefined
      : `${thing}, for "${words}" in: ${prompt}`;
    tally.add(`${sample}: things staged that were not asked for (model-labelled)`, Boolean(note), note);
  }
}

/** Judges two fixed samples of a list of prompts: for coverage and, where they have labels, against those. */
export async function judgeSentences(prompts: string[], screen: Screen, tally: Tally): Promise<void> {
  const labelsOf = await readLabels('parti');
  const rows = [...prompts.keys()];
  const upTo = (samples: number): number[] => sampleOf(rows, SAMPLE_SIZE * samples, 'parti');
  const samples = Object.entries(SAMPLES).map(([sample, turn]): [string, number[]] => {
    const earlier = new Set(upTo(turn));
    return [sample, upTo(turn + 1).filter((row) => !earlier.has(row))];
  });
  // A file too short to have those samples is judged whole.
  for (const [sample, chosen] of samples.at(-1)![1].length > 0 ? samples : [['All', rows] as const]) {
    for (const prompt of chosen.map((row) => prompts[row]!)) {
      const screening = await screen(prompt);
      const { cast, shots } = screening.screenplay;
      const isAllSeen = shots[0]!.figures.every(({ role }) => isSeen(screening, cast[role]!.thing));
      tally.add(`${sample}: prompts that stage something`, cast.length > 0);
      tally.judge(`${sample}: prompts with every thing in view`, isAllSeen, prompt);
      const [subject, others] = labelsOf(prompt) ?? [];
      if (subject && others) judgeLabelled(screening, subject, others, sample, tally);
    }
  }
}
