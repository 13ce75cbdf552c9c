import { GROUNDS, HEAVENS, OUTCOMES, OUTLOOKS, SKY_COLORS } from '../../../library/vocabulary/makeovers.ts';
import type { Outlook } from '../../../library/vocabulary/makeovers.ts';
import type { Beat } from '../../../script/script.ts';
import { spanOf } from '../../span.ts';
import type { Tagged } from '../grammar/tag.ts';
import { traitsOf } from '../things.ts';
import { introduce } from './introduce.ts';
import { makeoverIn, qualitiesIn, type Makeover, type Word } from './makeover-phrase.ts';
import { subjectIn, type Subject } from './makeover-subject.ts';
import type { Story } from './story.ts';

/** How long each look of a place is held, in seconds. */
const OUTLOOK_SECONDS = 3;

const shownIn = ({ words, unread }: Makeover): Word[] => words.filter((word) => !unread.includes(word));

function outlookIn(words: readonly Word[], isSky: boolean): Outlook | undefined {
  const named = words.map(({ text, color = '' }) => OUTLOOKS.get((isSky && SKY_COLORS.get(color)) || text));
  return named.findLast(Boolean);
}

/** "The sea changes from blue to green", "a city changes from day to night". */
function changePlace(makeover: Makeover, { scenes, ledger }: Story): boolean {
  const { subject, before, after } = makeover;
  const head = subject.at(-1)!;
  const isSky = HEAVENS.includes(head.base);
  const world = isSky ? 'meadow' : (GROUNDS.get(head.base) ?? head.place);
  if (!world || subject.length > 1) return false;
  const [first, last] = [outlookIn(before, isSky), outlookIn(after, isSky)];
  const [from, to] = [before, after].map((words) => words.findLast(({ color }) => color)?.color);
  if (first && last) {
    Object.assign(scenes.current.set, first, { world, seconds: OUTLOOK_SECONDS });
    scenes.all.push({ set: { ...last, world }, cast: new Set(), start: [], beats: [] });
  } else if (from && to && GROUNDS.has(head.base))
    Object.assign(scenes.current.set, { world, hour: 'day', ground: [from, to] });
  else return false;
  for (const word of shownIn(makeover)) ledger.credit(word, 'world', scenes.current);
  return true;
}

/** What is said of the part goes to the part, and the rest to the whole. */
function lookOf(words: readonly Word[], { part, isLiquid }: Subject): NonNullable<Beat['becomes']> {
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
  const [was, becomes] = [lookOf(before, subject), lookOf(after, subject)];
  const isRestyled = Object.keys(becomes).length > 0;
  const does = isRestyled ? 'change' : after.map(({ text }) => OUTCOMES.get(text)).findLast(Boolean);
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
  const isDoneToIt = does === 'fill' || does === 'empty';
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
  return changePlace(makeover, story) || changeThing(makeover, story) ? rest : terms;
}
