import { MAX_TEXT_CHARACTERS } from '../../../script/limits.ts';
import type { DraftBeat } from '../../draft/draft.ts';
import { typed, type Span } from '../../span.ts';
import { OCCASIONS, type Occasion } from '../occasions.ts';
import { is, type Referent } from './cast.ts';
import { implied, wear } from './dress.ts';
import type { Story } from './story.ts';

export interface Greeting extends Span {
  occasion: Occasion;
  /** What it says, where that is not the typed words. */
  text?: string;
}

const OPENINGS = OCCASIONS.map(({ words }) => `(${words.source.replace(/\((?!\?)/g, '(?:')})`).join('|');

/** Where the words of a greeting give way to what is to be shown with it. */
const ENDS = String.raw`(?<=[.!?…])(?<!\b(?:mrs?|ms|dr|st|prof|jr|sr)\.)(?![.!?…\s]*(?:love|from|xx)\b)(?![.!?…]|\s*\p{Extended_Pictographic})|(?=\s*(?:\n|["”]|$|[,:;–—-]?\s(?:with|featuring|card|video|in\s(?:a|the|space)|on\s(?:a|the)|at\s(?:a|the|night))\b|(?:[,:;]|\s[–—-])\s(?:an?|the|two|three|\d+)\s|\sfrom\san?\s))`;
const GREETING = new RegExp(
  String.raw`(?<=^|[.!?\n"“:,]|\b(?:an?|card|video))\s*(?:dear [\p{L} ]{1,30}, )?(?:${OPENINGS})(?![\p{L}])[^\n]{0,${MAX_TEXT_CHARACTERS - 80}}?(?:${ENDS})`,
  'iu',
);

const KINDS_OF_CARD = OCCASIONS.map(({ card }) => `(${card?.[0].source ?? '(?!)'})`).join('|');
const CARD = new RegExp(
  String.raw`(?:\ban? )?(?:happy |merry )?\b(?:${KINDS_OF_CARD}) (?:e-?card|card|greetings?|wishes)\b(?: for (?:my |our )?(?<name>\p{L}+))?`,
  'iu',
);

/** "A birthday card for Maria". */
function cardIn(text: string, offset: number): Greeting | undefined {
  const found = CARD.exec(text);
  const isAsked =
    found && /^\s*(?:(?:please|make|create|send|me|i want|i need)\s+)*$/i.test(text.slice(0, found.index));
  if (!isAsked || /["“]/.test(text)) return undefined;
  const occasion = OCCASIONS[found.slice(1).findIndex(Boolean)]!;
  const name = found.groups!.name?.replace(/^./, (first) => first.toUpperCase());
  const start = offset + found.index;
  return {
    occasion,
    text: `${occasion.card![1]}${name ? `, ${name}` : ''}!`,
    start,
    end: start + found[0].length,
  };
}

/** A greeting that stands on its own in a passage, and is not said by someone in it. */
export function greetingIn(text: string, offset: number): Greeting | undefined {
  const card = cardIn(text, offset);
  if (card) return card;
  const found = GREETING.exec(text);
  const before = text.slice(0, found?.index);
  if (!found || (/["“]/.test(before) && /\p{L}/u.test(before))) return undefined;
  const start = offset + found.index + found[0].search(/\S/);
  const occasion = OCCASIONS[found.slice(1).findIndex(Boolean)]!;
  return { occasion, start, end: offset + found.index + found[0].length };
}

/** The occasion's own cast and action, for a card whose prompt names none. Someone who is named takes the lead. */
function addCard({ occasion, start, end }: Greeting, story: Story): void {
  const { scenes } = story;
  const { cast, beats } = scenes.current;
  const words = { start, end };
  const bring = (thing: string): Referent => implied(thing, words, 'synonym', story);
  const named = [...cast].filter((one) => is(one, 'living'));
  const isThere = ({ thing }: { thing: string }): boolean =>
    [...cast].some(({ member }) => member.thing === thing);
  const missing = occasion.cast.filter((member, at) => (at > 0 || named.length === 0) && !isThere(member));
  const brought = missing.map(({ wears, ...member }) => {
    const one = Object.assign(bring(member.thing), { member });
    if (wears) wear([one], bring(wears));
    return one;
  });
  const who = named.length > 0 ? named : brought.slice(0, 1);
  if (occasion.holds && who[0]) scenes.place(who[0], 'holding', bring(occasion.holds));
  scenes.add({ who, does: occasion.does, ongoing: true, together: beats.length > 0 || undefined, words });
}

/** Gives the scene the occasion's own world and cast, where the prompt names none. */
function setOccasion(greeting: Greeting, story: Story): void {
  const { scenes, draft } = story;
  const scene = scenes.current;
  if (scene.beats.every(({ does }) => does === 'title')) addCard(greeting, story);
  if (!scenes.world) scene.set = { ...greeting.occasion.set, ...scene.set };
  draft.film.ring = false;
}

/** Makes a card of a title that is a greeting: "Message: Happy Birthday". */
export function addCardFor({ text, words }: DraftBeat, story: Story): void {
  const greeting = greetingIn(text!, 0);
  if (greeting) setOccasion({ ...greeting, start: words.start, end: words.end }, story);
}

/** Shows a greeting as the title. */
export function addGreeting(greeting: Greeting, story: Story): void {
  const { scenes, ledger } = story;
  const scene = scenes.current;
  setOccasion(greeting, story);
  const text = greeting.text ?? typed(story.prompt, greeting).trim();
  const title: DraftBeat = {
    who: [],
    does: 'title',
    text,
    together: scene.beats.length === 1 || scene.beats.at(-1)?.ongoing,
    words: greeting,
  };
  if (scenes.add(title)) ledger.credit(greeting, 'text', title);
}
