import type { Span } from './span.ts';

/** What a stretch of a pasted prompt is for. */
export type Purpose =
  | 'story'
  | 'scene' // opens a new one
  | 'speech'
  | 'caption'
  | 'title'
  | 'film' // how it is shot, with nothing to stage
  | 'unheard' // asks for what a clip cannot have, such as music
  | 'ignored';

export interface Passage extends Span {
  purpose: Purpose;
  /** Who speaks it. */
  speaker?: Span;
  /** Whether it comes after the passage before, as a timed one does. */
  follows?: boolean;
}

/** What a language makes of the label before a colon, or of a JSON key. Undefined if it is no label. */
export type PurposeOf = (label: string) => Purpose | undefined;

const JSON_STRING = /"((?:[^"\\]|\\.)*)"(\s*:)?/g;
const TIME = String.raw`\d{1,2}(?::\d\d){0,2}(?:\.\d+)?\s?s?`;
const TIMESTAMP = String.raw`[[(]\s?${TIME}\s?(?:[-–—]|to)\s?${TIME}\s?[\])]:?|\[\d\d?:\d\d\]|\d\d?:\d\d\s?[-–—]\s?\d\d?:\d\d:?`;
const LIST_MARK = String.raw`(?<=^|\n)[ \t]*(?:[-*•#]+|\d{1,2}[.)])(?=\s)`;
const LABEL = String.raw`(?<![\p{L}\p{N}_'’])(?<label>(?:[\p{L}_][\p{L}\p{N}_'’.-]{0,24} ){0,2}[\p{L}\p{N}_]{1,24})(?: ?\([^()\n]{1,30}\))?(?:\*\*)?:(?:\*\*)?(?!\/\/|\d\d)`;
const MARK = new RegExp(`(?<time>${TIMESTAMP})|(?<item>${LIST_MARK})|${LABEL}`, 'gu');

const isJson = (text: string): boolean => /^[\s`]*(?:json\s*)?[{[][^]{0,200}?"\s*:/.test(text);

/** Each string of pasted JSON, read by its key. It need not be valid. */
function fieldsOf(text: string, purposeOf: PurposeOf): Passage[] {
  const passages: Passage[] = [];
  let purpose: Purpose = 'story';
  for (const { 1: value, 2: colon, index } of text.matchAll(JSON_STRING)) {
    const start = index + 1;
    if (!colon) passages.push({ start, end: start + value!.length, purpose });
    // A key is never the name of a speaker.
    else
      purpose =
        (purposeOf(value!.replaceAll('_', ' '))?.replace('speech', 'story') as Purpose | undefined) ??
        'story';
  }
  return passages;
}

/** A label opens a line or a sentence. Typed on one line, a conversation's later labels may come anywhere. */
function labelIn(
  text: string,
  mark: RegExpExecArray,
  isTalk: boolean,
  purposeOf: PurposeOf,
): Passage | undefined {
  const words = mark.groups!.label!.split(' ');
  const end = mark.index + mark.groups!.label!.length;
  for (let skip = 0; skip < words.length; skip++) {
    const start = mark.index + words.slice(0, skip).join(' ').length + Math.min(skip, 1);
    const opens =
      /(^|[\n.!?;,"”\])*#|-])[ \t\ufeff]*$/.test(text.slice(Math.max(0, start - 8), start)) ||
      (isTalk && skip === words.length - 1);
    const label = words.slice(skip).join(' ');
    const purpose = purposeOf(label.replaceAll('_', ' '));
    const isNamed = purpose !== 'speech' && purpose !== 'story' && /^\p{Lu}/u.test(label);
    if (purpose && !/[.]\s/.test(label.replace(/^(mrs?|ms|dr)\./i, '')) && (opens || isNamed))
      return { start, end: mark.index + mark[0].length, purpose, speaker: { start, end } };
  }
  return undefined;
}

/** Splits a prompt by how it is laid out: JSON fields, labels, timestamps and the items of a list. */
export function passagesOf(text: string, purposeOf: PurposeOf): Passage[] {
  if (isJson(text)) return fieldsOf(text, purposeOf);
  const passages: Passage[] = [{ start: 0, end: text.length, purpose: 'story' }];
  const open = (at: number, next: Omit<Passage, 'end'>): void => {
    passages.at(-1)!.end = Math.max(at, passages.at(-1)!.start);
    passages.push({ ...next, end: text.length });
  };
  /** What is said, shown or set aside ends with its line. */
  const closeLine = (before: number): void => {
    const { purpose, start } = passages.at(-1)!;
    if (purpose === 'story' || purpose === 'scene') return;
    const line = /^\s*\S[^\n]*\n/.exec(text.slice(start, before))?.[0];
    if (line) open(start + line.length, { start: start + line.length, purpose: 'story' });
  };
  for (const mark of text.matchAll(MARK)) {
    const { time, item } = mark.groups!;
    const label = mark.groups!.label && labelIn(text, mark, passages.at(-1)!.purpose === 'speech', purposeOf);
    const start = mark.index + mark[0].length;
    if (label || time || item) closeLine(label ? label.start : mark.index);
    if (label) open(label.start, { ...label, start });
    else if (time ?? item)
      open(mark.index, { start, purpose: 'story', follows: Boolean(time) || /\d/.test(item!) });
  }
  closeLine(text.length);
  return passages.filter(({ start, end, purpose }) => purpose === 'scene' || text.slice(start, end).trim());
}
