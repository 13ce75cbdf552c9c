import { VERBS } from '../../../library/verbs/index.ts';
import { MAX_TEXT_CHARACTERS } from '../../../script/limits.ts';
import { isStaged, type DraftBeat } from '../../draft/draft.ts';
import type { Span } from '../../span.ts';
import type { Tagged } from '../grammar/tag.ts';
import { is, type Referent } from './cast.ts';
import type { Happening } from './happening.ts';
import type { Story } from './story.ts';

/** All that is left if it fits, or else up to the last sentence's end that does, or the last space. */
const SCREENFUL = new RegExp(
  [
    `[^]{1,${MAX_TEXT_CHARACTERS}}$`,
    `[^]{1,${MAX_TEXT_CHARACTERS - 1}}[.!?](?=\\s)`,
    `[^]{1,${MAX_TEXT_CHARACTERS}}(?=\\s)`,
    `[^]{1,${MAX_TEXT_CHARACTERS - 2}}(?![\\udc00-\\udfff])`,
  ].join('|'),
  'g',
);

/** Adds words on screen: one beat, or several if they are too long for one. Returns the first. */
export function addWords(
  text: string,
  source: Span,
  beat: Omit<DraftBeat, 'text'>,
  { scenes, ledger }: Story,
): DraftBeat | undefined {
  const screenfuls = (text.match(SCREENFUL) ?? []).map((words) => words.trim()).filter(Boolean);
  const beats = screenfuls.map((words, turn) => ({
    ...beat,
    text: words,
    together: turn === 0 ? beat.together : undefined,
  }));
  if (beats.length === 0 || !beats.every((each) => scenes.add(each))) return undefined;
  ledger.credit(source, 'text', beats[0]);
  return beats[0];
}

/** In '"Hello," said the fox' the comma belongs to the sentence, not to the fox. */
const spoken = (quotes: readonly Tagged[]): string =>
  quotes
    .map(({ quote }) => quote)
    .join(' ')
    .replace(/,$/, '');

/** What a clause's doers say. With nobody to say it, it is a caption. */
function addSpeech(
  { clause, beat, terms, facts, doers, does }: Happening,
  quotes: readonly Tagged[],
  story: Story,
): void {
  const who = doers.filter(isStaged);
  const verb = VERBS.get(does ?? '');
  const speaking = verb?.kind === 'words' || does === 'sing' ? does! : 'say';
  const feels = clause.extras.find((extra) => extra.feels)?.feels ?? beat.feels ?? verb?.feels;
  const isMeanwhile = clause.joint === 'while' || (facts.has('ing') && clause.joint !== 'then');
  const together = (isMeanwhile && story.scenes.current.beats.length > 0) || undefined;
  const line = {
    who,
    does: who.length > 0 ? speaking : 'caption',
    to: beat.to,
    feels,
    together,
    words: clause,
  };
  const made = addWords(spoken(quotes), quotes[0]!, line, story);
  if (!made) return;
  for (const term of terms) story.ledger.credit(term, 'does', made);
  for (const quote of quotes.slice(1)) story.ledger.credit(quote, 'text', made);
}

/** The thing that a quotation is written on: the one that the clause says, or else the nearest before it. */
function bearerOf({ bearer, named }: Happening, quote: Tagged): Referent | undefined {
  const things = named.filter((one) => isStaged(one) && !is(one, 'living') && one.member.text === undefined);
  return isStaged(bearer) ? bearer : (things.findLast(({ noun }) => noun.start < quote.start) ?? things[0]);
}

/** Puts a quotation on the thing that bears it. With none it is a title, a caption, or one more line. */
function addWriting(happening: Happening, quote: Tagged, story: Story): void {
  const { clause } = happening;
  const lead = story.prompt.slice(clause.start, quote.start);
  const screen = /caption|subtitle|narrat/i.test(lead)
    ? 'caption'
    : /title|headline/i.test(lead)
      ? 'title'
      : undefined;
  const bearer = bearerOf(happening, quote);
  if (bearer && !screen && quote.quote!.length <= MAX_TEXT_CHARACTERS) {
    bearer.member.text = quote.quote;
    return story.ledger.credit(quote, 'text', bearer);
  }
  // A line on its own is said by whoever acted last.
  const isLine = !clause.verb && clause.subjects.length + clause.parts.length === 0;
  const who = isLine ? story.cast.subjects.filter((one) => is(one, 'living')) : [];
  const together = (who.length === 0 && story.scenes.current.beats.length > 0) || undefined;
  addWords(
    spoken([quote]),
    quote,
    { who, does: who.length > 0 ? 'say' : (screen ?? 'title'), together, words: quote },
    story,
  );
}

/** Adds what is said or written in a clause. True if that is all that its verb does. */
export function addQuotes(happening: Happening, story: Story): boolean {
  const { clause, facts, subjects, doers } = happening;
  const quotes = clause.extras.filter((extra) => extra.is === 'quote');
  const shows = facts.has('"say"') || facts.has('"read"');
  const isWritten = shows && subjects.some((one) => isStaged(one) && !is(one, 'living')) && !facts.has('ed');
  if (facts.has('speaks') && !isWritten) addSpeech(happening, quotes, story);
  else for (const quote of quotes) addWriting(happening, quote, story);
  return (
    facts.has('speaks') ||
    shows ||
    !doers.some((one) => is(one, 'living')) ||
    (!facts.has('finite') && facts.has('ed'))
  );
}
