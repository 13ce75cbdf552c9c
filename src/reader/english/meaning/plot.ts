import { entitiesIn, isStaged, type DraftScene, type Entity } from '../../draft/draft.ts';
import { typed } from '../../span.ts';
import { is } from './cast.ts';

/** Prose with more events than this tells a plot. */
const EVENTS = 3;
const THINGS_IN_PROSE = 6;

/**
 * A plot speaks of many things that are never in view: what is sought, remembered or only a figure of speech.
 * So what takes no part in it is left out, unless it is somebody, opens the story with "a", or is where somebody is.
 */
export function keepToThePlot(prompt: string, scenes: readonly DraftScene[], pastEvents: number): void {
  const beats = scenes.flatMap((scene) => scene.beats);
  if (Math.max(pastEvents, beats.filter(({ ongoing }) => !ongoing).length) <= EVENTS) return;
  const acting = new Set<Entity>(beats.flatMap(entitiesIn));
  for (const scene of scenes) {
    const takesPart = (one: Entity): boolean =>
      [one, ...(one.individuals ?? []), ...(one.wearers ?? [])].some((each) => acting.has(each)) ||
      (is(one, 'living') && one.match !== 'stand-in' && one.member.thing !== 'person') ||
      one.member.name !== undefined ||
      one.member.text !== undefined ||
      (one.noun.start < prompt.search(/[.!?]/) &&
        (is(one, 'living') || /^an? /i.test(typed(prompt, one.words))));
    const isSetting = (one: Entity): boolean =>
      scene.start.some(({ who, what }) => what === one && takesPart(who));
    for (const one of [...scene.cast].filter(isStaged))
      if (!takesPart(one) && !isSetting(one)) scene.cast.delete(one);
    scene.start = scene.start.filter(
      ({ who, what }) => scene.cast.has(who) && (!what || scene.cast.has(what)),
    );
  }
}

/** Keeps whatever takes part, then the living, then the first named. */
export function keepMainSubjects(scene: DraftScene): void {
  const acting = new Set(scene.beats.flatMap(entitiesIn));
  const staged = [...scene.cast].filter((one) => isStaged(one) && !one.wearers);
  const ranked = [...acting, ...staged.filter((one) => is(one, 'living')), ...staged];
  const kinds = [...new Set(ranked.map(({ member }) => member.thing))].slice(0, THINGS_IN_PROSE);
  for (const one of staged) if (!acting.has(one) && !kinds.includes(one.member.thing)) scene.cast.delete(one);
  scene.start = scene.start.filter(({ who, what }) => scene.cast.has(who) && (!what || scene.cast.has(what)));
}
