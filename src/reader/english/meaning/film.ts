import type { CameraWord } from '../../../library/vocabulary/senses.ts';
import type { Beat, Scene } from '../../../script/script.ts';
import { factsOf } from '../../rules.ts';
import type { Span } from '../../span.ts';
import type { Clause } from '../grammar/clause.ts';
import { factsOfVerb } from '../grammar/facts.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import type { Tagged } from '../grammar/tag.ts';
import { thingOf } from '../things.ts';
import { ruleOf } from '../words/dictionary.ts';
import { rare } from './rare.ts';
import type { Story } from './story.ts';

type Camera = NonNullable<Scene['camera']>;

const termsOfPhrase = (phrase?: NounPhrase): Tagged[] =>
  phrase ? [...termsOfPhrase(phrase.owner), ...phrase.terms, ...termsOfPhrase(phrase.of)] : [];

const isDenied = (phrase: NounPhrase): boolean => phrase.determiner?.determiner === 'no';

/** The noun phrases of a clause that are neither borrowed, denied nor only compared with. */
const phrasesIn = ({ subjects, borrows, parts }: Clause): NounPhrase[] =>
  [
    ...(borrows ? [] : subjects),
    ...parts.flatMap(({ link, nouns }) => (/^(without|like)$/.test(link?.link ?? '') ? [] : nouns)),
  ].filter((phrase) => !isDenied(phrase));

/** The words of a clause that can say something of the light, the weather or the camera. */
export const filmTermsIn = (clause: Clause): Tagged[] => [
  ...phrasesIn(clause).flatMap(termsOfPhrase),
  ...(clause.verb?.helpers ?? []),
  ...(clause.verb?.main ? [clause.verb.main] : []),
  ...clause.extras,
];

function cameraFor(word: CameraWord): Camera {
  if (word === 'close-up' || word === 'wide') return { framing: word };
  if (word === 'aerial' || word === 'low') return { angle: word };
  if (word === 'slow-motion') return { slowMotion: true };
  return word === 'follow' ? { follow: true } : { move: word };
}

/** Whether a clause is about the camera or the picture, and not about anything in it. */
export const isFilmTalk = ({ subjects: [subject], verb }: Clause): boolean => {
  const isOfTheCamera =
    subject?.terms.some(({ base }) => base === 'camera') && subject.determiner?.determiner !== 'a';
  return (
    Boolean(verb) &&
    !subject?.of &&
    Boolean(
      isOfTheCamera ||
      (subject?.head?.kind === 'medium' &&
        subject.head.base !== 'drawing' &&
        !subject.terms.some((term) => term !== subject.head && thingOf(term)) &&
        (!thingOf(subject.head) || subject.determiner?.determiner === 'the')),
    )
  );
};

/** What a clause asks of the camera. */
function cameraIn(clause: Clause, story: Story): Camera {
  const asked = filmTermsIn(clause).filter(
    (term) =>
      term.camera &&
      (term.is === 'camera' || (term.is !== 'verb' && !term.thing && !term.verb) || isFilmTalk(clause)),
  );
  const words = asked.map((term): [Tagged, CameraWord] => [term, term.camera!]);
  const verb = clause.verb?.main;
  const ways = [
    ...clause.extras.map(({ direction }) => direction?.split(' ')[0]),
    ...clause.parts.map(({ link }) => link?.link?.replace('around', 'round')),
  ];
  const move =
    verb &&
    isFilmTalk(clause) &&
    (verb.camera ? !verb.text.includes(' ') : true) &&
    ruleOf('camera', factsOfVerb(clause.verb), factsOf(...ways));
  if (move) words.push([verb, move.result]);
  if (move) story.trace(verb, move);
  for (const [term] of words) story.ledger.credit(term, 'camera', story.scenes.current);
  return Object.assign({}, ...words.map(([, word]) => cameraFor(word))) as Camera;
}

/** "A rainy day at sunset" is at sunset. */
export const hourIn = (terms: readonly Tagged[]): Tagged | undefined =>
  terms.find(({ hour }) => hour && hour !== 'day') ?? terms.find(({ hour }) => hour);

/** In "a black and white cat" only the cat is. */
function styleIn(clause: Clause): Tagged | undefined {
  const colours = phrasesIn(clause)
    .filter(({ determiner, head }) => determiner && thingOf(head) && head!.kind !== 'medium')
    .flatMap(({ terms }) => terms.filter(({ text }) => text.startsWith('black')));
  const compared = clause.parts.flatMap(({ nouns }) => nouns.flatMap(termsOfPhrase));
  return [...filmTermsIn(clause), ...compared].find((term) => term.style && !colours.includes(term));
}

/** Takes in what a clause says of the light, the weather, the effects and the look of the film. */
export function setMood(clause: Clause, { scenes, ledger, draft }: Story): void {
  const scene = scenes.current;
  const { set } = scene;
  const terms = filmTermsIn(clause).filter(
    (term) => !(term.given && term.capital && term.start > clause.start),
  );
  const hour = hourIn(terms)?.hour;
  if (hour && (set.hour ?? 'day') === 'day') set.hour = hour;
  for (const term of terms) {
    const { weather, effect, layout } = term;
    // "Rain and lightning" is a storm.
    if (weather && (!set.weather || weather === 'storm')) set.weather = weather;
    if (effect && !set.effects?.includes(effect)) set.effects = [...(set.effects ?? []), effect];
    if (layout === 'no ring') draft.film.ring = false;
    else if (layout === 'transparent') set.backdrop = layout;
    else if (layout) set.side = layout;
    if (term.hour && (term.hour === set.hour || term.hour === 'day')) ledger.credit(term, 'hour', scene);
    if (weather && (weather === set.weather || set.weather === 'storm'))
      ledger.credit(term, 'weather', scene);
    if (effect) ledger.credit(term, 'effects', scene);
    if (layout)
      ledger.credit(
        term,
        ({ 'no ring': 'ring', transparent: 'backdrop' } as const)[layout as 'no ring'] ?? 'side',
        scene,
      );
  }
  const style = styleIn(clause);
  draft.film.style ??= style?.style;
  if (style && style.style === draft.film.style) ledger.credit(style, 'style');
}

/** A later sentence that asks for another camera gets it on its own beat, if it has one. */
export function setCamera(clause: Clause, story: Story, beat?: Pick<Beat, 'camera'>): void {
  const { set } = story.scenes.current;
  const camera = cameraIn(clause, story);
  const fields = Object.keys(camera);
  const isChange =
    fields.some((field) => field in (set.camera ?? {})) && /^(then|stop)$/.test(clause.joint ?? '');
  if (isChange && beat) beat.camera = camera;
  else if (fields.length > 0) set.camera = { ...set.camera, ...camera };
}

/** "A blue background". The palette's own colours keep their look, and any other name is taken from CSS. */
function backdropOf(phrase: NounPhrase, story: Story): { color: string; words: Span } | undefined {
  const own = phrase.terms.findLast((term) => term.color);
  const named = rare.backdrop().namedColorBy(phrase.head!, story);
  // "A snow background" is a place, though CSS has it as a colour.
  const isPlace = phrase.terms.some(
    ({ start, place, weather }) => start === named?.words.start && (place ?? weather),
  );
  const isMore = named && (own ? named.words.start < own.start : !isPlace);
  return isMore ? named : own && { color: own.color!, words: own };
}

export const hasBackdrop = (phrase: NounPhrase, story: Story): boolean =>
  phrase.head?.kind === 'backdrop' && backdropOf(phrase, story) !== undefined;

export function setBackdrop(phrase: NounPhrase, story: Story): void {
  const { color, words } = backdropOf(phrase, story) ?? {};
  if (!color) return;
  const { scenes, ledger } = story;
  scenes.current.set.backdrop = color;
  for (const span of [phrase, words!]) ledger.credit(span, 'backdrop', scenes.current);
}
