import type { Senses } from '../../library/vocabulary/senses.ts';
import type { CameraPlan, FilmStyle, Shot } from '../../screenplay/screenplay.ts';
import type { Classed } from '../read/classify.ts';
import { articleOf, isNounPhrase, type Phrase } from '../read/phrases.ts';

const firstOf = <Sense extends keyof Senses>(
  terms: readonly Classed[],
  sense: Sense,
): Classed[Sense] | undefined => terms.find((term) => term[sense])?.[sense];

/** The hour, weather and effects that the words ask for. */
export function atmosphereOf(terms: readonly Classed[]): Pick<Shot, 'hour' | 'weather' | 'effects'> {
  const effects = new Set(terms.flatMap((term) => term.effect ?? []));
  // "A rainy day at sunset" is at sunset, and "rain and lightning" is a storm.
  const hours = terms.filter((term) => term.hour !== 'day');
  const storms = terms.filter((term) => term.weather === 'storm');
  return {
    hour: firstOf(hours, 'hour') ?? firstOf(terms, 'hour'),
    weather: firstOf(storms, 'weather') ?? firstOf(terms, 'weather'),
    effects: [...effects],
  };
}

export function styleOf(phrases: readonly Phrase[]): FilmStyle | undefined {
  const terms = phrases.flatMap((phrase) => {
    if (!isNounPhrase(phrase)) return [];
    // In "a black and white cat" only the cat is.
    const describesThing = articleOf(phrase) && phrase.named.length > 0;
    return phrase.terms.filter((term) => !(describesThing && term.text.startsWith('black')));
  });
  return firstOf(terms, 'style');
}

/** `follow` is what the blocking would like, if the words do not hold the camera still. */
export function cameraOf(terms: readonly Classed[], follow: boolean): CameraPlan {
  const plan: CameraPlan = { move: 'sway', framing: 'normal', angle: 'normal' };
  for (const { is, camera } of terms) {
    if (is !== 'modifier' || !camera) continue;
    if (camera === 'close-up' || camera === 'wide') plan.framing = camera;
    else if (camera === 'aerial' || camera === 'low') plan.angle = camera;
    else if (camera === 'slow-motion') plan.slowMotion = true;
    else if (camera === 'follow') plan.follow = true;
    else plan.move = camera;
  }
  if (follow && plan.move !== 'still') plan.follow = true;
  return plan;
}
