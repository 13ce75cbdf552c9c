import { applyEdits } from '../../../script/apply-edits.ts';
import type { Edit } from '../../../script/edit.ts';
import { withDictionary } from '../words/dictionary.ts';
import { asksForAClip, MAX_EDIT_CHARACTERS, ORDERS, withoutCourtesies } from './openings.ts';
import * as orders from './orders.ts';
import { fits, type Slots } from './pattern.ts';
import { membersIn, type Context } from './phrases.ts';
import { EDIT_RULES, JOINT, ORDER_ABOUT, SURE_ORDERS, TIMING_RULES } from './rules.ts';
import * as timings from './timings.ts';

/** The edits that some words ask for, or why there are none. `isOrder` words are not to be filmed instead. */
export type EditReading = { edits: Edit[] } | { edits?: undefined; problem: string; isOrder: boolean };

/** Not inside quotation marks: an even number of them follows. */
const UNQUOTED = '(?=(?:[^"“”]*["“”][^"“”]*["“”])*[^"“”]*$)';
const BETWEEN_ORDERS = new RegExp(
  `${JOINT}(?=(?:${ORDERS})\\s+(?:the|an?|it|him|her|them|some|in|out)\\b)${UNQUOTED}`,
  'i',
);
const AT_A_JOINT = new RegExp(`^(\\S+)(.*?)${JOINT}${UNQUOTED}(.+)$`, 'is');
/** Longer than this, words are a story. It bounds the ways in which they can fit a pattern. */
const MAX_WORDS = 60;
const QUOTED_CHARACTERS = 80;

function fitsOf(pattern: string, order: string): Iterable<Slots> {
  const words = order.replace(/^(\w+ (?:an? |the )?(?:caption|title)):(?=\S)/i, '$1: ').split(/\s+/);
  return words.length > MAX_WORDS ? [] : fits(pattern.split(' '), words);
}

const hasOpenQuote = (words: string): boolean => words.split(/["“”]/).length % 2 === 0;

/** An order, with any words round it that say when. */
async function byRule(order: string, context: Context): Promise<Edit[]> {
  for (const [pattern, name] of TIMING_RULES) {
    for (const slots of fitsOf(pattern, order)) {
      const timing = hasOpenQuote(slots.order!) ? undefined : await timings[name](slots, context);
      const edits = timing ? await byEditRule(slots.order!.replace(/,$/, ''), { ...context, ...timing }) : [];
      if (edits.length > 0) return edits;
    }
  }
  return byEditRule(order, context);
}

async function byEditRule(order: string, context: Context): Promise<Edit[]> {
  for (const [pattern, name] of EDIT_RULES) {
    for (const slots of fitsOf(pattern, order)) {
      const edits = await orders[name](slots, context);
      if (edits.length > 0) return edits;
    }
  }
  return [];
}

/** The clip as some edits leave it. "It" is then whoever they were about. */
function after(edits: readonly Edit[], context: Context): Context {
  const ids = edits.map((edit) =>
    edit.kind === 'add' ? edit.member.id : 'id' in edit ? edit.id : undefined,
  );
  return {
    ...context,
    script: applyEdits(context.script, edits),
    selected: ids.find(Boolean) ?? context.selected,
  };
}

/** One order, or several that share their verb: "make the dog blue and the cat red". */
async function editsOf(order: string, context: Context): Promise<Edit[]> {
  const whole = await byRule(order, context);
  const [, verb, rest, next] = AT_A_JOINT.exec(order) ?? [];
  if (whole.length > 0 || !next) return whole;
  const first = await byRule(verb! + rest!, context);
  if (first.length === 0) return [];
  for (const second of [`${verb} ${next}`, next]) {
    const edits = await editsOf(second, after(first, context));
    if (edits.length > 0) return [...first, ...edits];
  }
  return [];
}

async function isOrder(text: string, context: Context): Promise<boolean> {
  for (const { who } of fitsOf(ORDER_ABOUT, text))
    if ((await membersIn(who!, context)).length > 0) return true;
  return SURE_ORDERS.test(text);
}

function problemWith(order: string, { script: { cast = [] } }: Context): string {
  const names = cast.map(({ name, thing }) => name ?? thing).join(', ') || 'nobody';
  return `"${order.slice(0, QUOTED_CHARACTERS)}" is not a change that can be made. This clip has: ${names}. Try "make it night" or "add a cat".`;
}

async function readOrders(words: string, text: string, context: Context): Promise<EditReading> {
  const all: Edit[] = [];
  let soFar = context;
  for (const order of text.split(BETWEEN_ORDERS).map(withoutCourtesies)) {
    const edits = order && !asksForAClip(order) ? await editsOf(order, soFar) : [];
    if (edits.length === 0)
      return { problem: problemWith(order || String(words), context), isOrder: await isOrder(text, context) };
    all.push(...edits);
    soFar = after(edits, soFar);
  }
  return { edits: all };
}

/** Reads words as changes to a clip. Either all of them are understood, or nothing is changed. */
export async function readEdits(words: string, context: Context): Promise<EditReading> {
  const text =
    typeof words === 'string' && words.length <= MAX_EDIT_CHARACTERS ? withoutCourtesies(words) : '';
  return withDictionary(text, () => readOrders(words, text, context));
}
