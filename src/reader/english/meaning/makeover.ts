import {
  GROUNDS,
  HEAVENS,
  LIT_WORLDS,
  OUTCOMES,
  OUTLOOKS,
  SHAPES,
  SKY_COLORS,
} from '../../../library/vocabulary/makeovers.ts';
import type { Outlook } from '../../../library/vocabulary/makeovers.ts';
import type { Beat } from '../../../script/script.ts';
import { spanOf } from '../../span.ts';
import type { Tagged } from '../grammar/tag.ts';
import { isModelled, traitsOf } from '../things.ts';
import { introduce } from './introduce.ts';
import { makeoverIn, qualitiesIn, type Makeover, type Word } from './makeover-phrase.ts';
import { subjectIn, type Subject } from './makeover-subject.ts';
import type { Story } from './story.ts';

type Look = NonNullable<Beat['becomes']>;

/** How long each look of a place is held, in seconds. */
const OUTLOOK_SECONDS = 3;

const RELIGHTINGS: Partial<Record<string, string>> = { light: 'brighten', dim: 'darken' };
/** What has a lamp for each colour shows it in a pose. */
const SIGNALS: Partial<Record<string, string>> = {
  'traffic light green': 'light',
  'traffic light red': 'dim',
};

const outcomeIn = (words: readonly Word[]): string | undefined =>
  words.map(({ text }) => OUTCOMES.get(text)).findLast(Boolean);
const shapeIn = (words: readonly Word[]): string | undefined =>
  words.map(({ text }) => SHAPES.get(text)).findLast(Boolean);

const shownIn = ({ words, unread }: Makeover): Word[] => words.filter((word) => !unread.includes(word));

function outlookIn(words: readonly Word[], isSky: boolean): Outlook | undefined {
  const named = words.map(({ text, color = text }) => OUTLOOKS.get((isSky && SKY_COLORS.get(color)) || text));
  return named.findLast(Boolean);
}

/** "The sea changes from blue to green", "a city changes from day to night". */
function changePlace(makeover: Makeover, { scenes, ledger }: Story): boolean {
  const { subject, before, after, span } = makeover;
  const head = subject.at(-1)!;
  const isSky = HEAVENS.includes(head.base);
  const world = isSky ? 'meadow' : (GROUNDS.get(head.base) ?? head.place);
  if (!world || subject.length > 1) return false;
  const [first, last] = [outlookIn(before, isSky), outlookIn(after, isSky)];
  const [from, to] = [before, after].map((words) => words.findLast(({ color }) => color)?.color);
  const light = RELIGHTINGS[outcomeIn(after) ?? ''];
  if (first && last) {
    const view = { world, ...(isSky && { camera: { angle: 'low' as const } }) };
    Object.assign(scenes.current.set, first, view, { seconds: OUTLOOK_SECONDS });
    scenes.all.push({ set: { ...last, ...view }, cast: new Set(), start: [], beats: [] });
  } else if (from && to && GROUNDS.has(head.base))
    Object.assign(scenes.current.set, { world, hour: 'day', ground: [from, to] });
  else if (light && !isModelled(head.thing)) {
    // It is darkened from full daylight, whatever the hour that comes with the dark.
    Object.assign(scenes.current.set, { world: LIT_WORLDS[world] ?? world, hour: 'day' });
    scenes.add({ who: [], does: light, words: span });
  } else return false;
  for (const word of shownIn(makeover)) ledger.credit(word, 'world', scenes.current);
  return true;
}

/** What is said of the part goes to the part, and the rest to the whole. */
function lookOf(words: readonly Word[], { part, isLiquid }: Subject): Look {
  const { size, ...surface } = qualitiesIn(words);
  if (isLiquid && /^(plain|glass)$/.test(surface.finish ?? ''))
    return { details: [{ part: part!, finish: 'glass' }] };
  const isSaid = Object.keys(surface).length > 0;
  return { ...(size && { size }), ...(part && isSaid ? { details: [{ part, ...surface }] } : surface) };
}

function changeThing(makeover: Makeover, story: Story): boolean {
  const { before, after, span, pace } = makeover;
  const subject = subjectIn(makeover.subject);
  if (!subject) return false;
  const { thing, noun, match, own, garment } = subject;
  const signal = SIGNALS[`${thing} ${qualitiesIn(after).color}`];
  const [was, becomes] = [before, after].map((words) => (signal ? {} : lookOf(words, subject))) as [
    Look,
    Look,
  ];
  // To glow is to give light, which neon alone does not show.
  if (becomes.finish === 'neon' && outcomeIn(after)) delete becomes.finish;
  const shape = shapeIn(after);
  if (shape && shape !== thing) Object.assign(becomes, { thing: shape });
  const isRestyled = Object.keys(becomes).length > 0;
  const does = isRestyled ? 'change' : (signal ?? outcomeIn(after));
  // How a person looks is read by the rules for people.
  if (!does || (traitsOf(thing).has('person') && becomes.size)) return false;

  const phrase = { is: 'phrase' as const, ...spanOf(makeover.subject), terms: [noun] };
  const one = introduce(
    { phrase, words: phrase, noun, terms: [noun], thing, match, others: [], covers: [] },
    story,
  );
  Object.assign(one.member, own, was);
  if (one.member.finish === 'plain') delete one.member.finish;
  if (garment) {
    const worn = { member: { thing: garment }, match, words: phrase, noun: phrase, wearers: [one] };
    story.scenes.current.cast.add(story.cast.add({ ...worn, called: new Set(), isPlural: false }));
  }
  story.scenes.current.cast.add(one);
  story.cast.subjects = [one];
  // A road is a piece of flooring too, but is not laid indoors.
  if (thing === 'flooring' && !noun.base.startsWith('floor')) story.scenes.current.set.world = 'park';
  const isDoneToIt = /^(fill|empty|flatten)$/.test(does);
  const roles = isDoneToIt ? { who: [], what: one } : { who: [one] };
  const beat = { ...roles, does, pace, words: span, ...(isRestyled && { becomes }) };
  story.scenes.add(beat);
  story.ledger.credit(phrase, 'thing', one);
  for (const word of shownIn(makeover))
    if (!makeover.subject.includes(word)) story.ledger.credit(word, 'does', beat);
  return true;
}

/**
 * Reads an opening clause that says how something changes, in which any word after "from" or "to" is a quality:
 * "from off to on", "from dirty to clean". Returns the terms that are still to be read.
 */
export function readMakeover(terms: readonly Tagged[], story: Story): readonly Tagged[] {
  const makeover = story.scenes.isBlank && story.cast.all.length === 0 ? makeoverIn(terms) : undefined;
  if (!makeover) return terms;
  const rest = terms.filter(({ start }) => start >= makeover.span.end);
  // What swells with water is rained on.
  const rain = rest.filter(({ base }) => /^(absorb|soak|moisture|rain)/.test(base));
  if (rain.length > 0) story.scenes.current.set.weather = 'rain';
  for (const term of rain) story.ledger.credit(term, 'weather', story.scenes.current);
  if (!changePlace(makeover, story) && !changeThing(makeover, story)) return terms;
  // "As it melts" and "as night falls" say why it changes. Acted out, they would undo the change or hide it.
  const isCause =
    rest[0]?.text === 'as' && !rest.some(({ verb, weather }) => weather !== undefined || verb === 'roll');
  const stop = rest.findIndex(({ joint }) => /^(stop|then)$/.test(joint ?? ''));
  return !isCause ? rest : stop < 0 ? [] : rest.slice(stop);
}
