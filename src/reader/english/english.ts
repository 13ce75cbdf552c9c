import { MAX_MEMBERS } from '../../script/limits.ts';
import type { Item, Understood } from '../draft/account.ts';
import { type DraftBeat, isStaged } from '../draft/draft.ts';
import { Ledger } from '../draft/ledger.ts';
import type { Passage } from '../layout.ts';
import { literally, type Trace } from '../rules.ts';
import { blank, typed, type Span } from '../span.ts';
import { clausesOf } from './grammar/clauses.ts';
import { phrasesOf } from './grammar/phrases.ts';
import { tag, type Tagged } from './grammar/tag.ts';
import { itemsOf } from './items.ts';

import { is, Cast } from './meaning/cast.ts';
import { dropFalsePlaces } from './meaning/clues.ts';
import { enact } from './meaning/enact.ts';
import { dressCars } from './meaning/implied.ts';
import { mayBeMakeover } from './meaning/makeover-sign.ts';
import { mayBePastime } from './meaning/pastime-sign.ts';
import { Scenes } from './meaning/scenes.ts';
import { keepToSides } from './meaning/sides.ts';
import type { Story } from './meaning/story.ts';
import { withCompounds } from './words/compounds.ts';
import { onDemand } from './words/dictionary.ts';
import { lookUp } from './words/look-up.ts';
import { GREETING_SIGNS } from './words/pages/greetings.pages.ts';
import { wordsIn } from './words/quotes.ts';
import { quietened } from './words/scan.ts';
import type { Term } from './words/terms.ts';
import { rare } from './meaning/rare.ts';

/** How many characters of what was not read are quoted in the note that says so. */
const QUOTED = 40;

const TERMS_IN_A_STRETCH = 250;
const WORDS_OF_PROSE = 60;
/** Clauses that are no event fill no script, so they need a limit of their own. */
const MOST_IDLE_CHARACTERS = 2000;

const credits = onDemand(() => import('./words/credits.ts'));
const labels = onDemand(() => import('./labels.ts'));
const lines = onDemand(() => import('./meaning/lines.ts'));
const plots = onDemand(() => import('./meaning/plot.ts'));

/** A label, a JSON key, a timestamp or an item of a list. */
const MAY_BE_LAID_OUT = /:|[[(]\s?\d|^\s*([-*•#]|\d\d?[.)])/m;
const MAY_GREET = new RegExp(GREETING_SIGNS, 'i');
const MAY_BORROW = /^[^,.]{1,40}\swith\s[^,.]{1,40}\sof\s/i;

/** The stretch of a passage that is parsed. What is said or shown is taken as it stands. */
const parsedPartOf = (passage: Passage): Span | undefined =>
  passage.purpose === 'speech'
    ? passage.speaker
    : /^(story|scene|film)$/.test(passage.purpose)
      ? passage
      : undefined;

/** A long passage is parsed some sentences at a time, so that what lies past a limit costs nothing. */
function stretchesOf(terms: readonly Term[]): Term[][] {
  const stretches: Term[][] = [[]];
  for (const term of terms) {
    const { length } = stretches.at(-1)!;
    if (length > TERMS_IN_A_STRETCH * (term.joint === 'stop' ? 1 : 1.3)) stretches.push([]);
    stretches.at(-1)!.push(term);
  }
  return stretches;
}

const mayCredit = (terms: readonly Term[]): boolean =>
  terms.some(({ base, filler }) => filler === 'style' || base === 'style of') ||
  (terms.some(({ link }) => link === 'by') && terms.some(({ known, given }) => !known || given));

function classed(terms: readonly Term[], trace?: Trace): Tagged[] {
  const joined = withCompounds(terms);
  const tagged = tag(mayCredit(joined) ? credits().withoutCredits(joined) : joined);
  for (const term of trace ? tagged : []) {
    const reason = term
      .why()
      .map(({ reason, score }) => `${reason} (${score > 0 ? '+' : ''}${score})`)
      .join('; ');
    trace!(term, { result: term.is, reason });
  }
  return tagged;
}

const isSpent = ({ cast: { all }, idleCharacters }: Story): boolean =>
  idleCharacters >= MOST_IDLE_CHARACTERS ||
  all.length >= 3 * MAX_MEMBERS ||
  (all.length >= MAX_MEMBERS && all.filter(isStaged).length >= MAX_MEMBERS);

/** Reads a passage of the story. If a limit stops it, returns where. */
async function readStory(
  passage: Passage,
  terms: readonly Tagged[],
  story: Story,
): Promise<number | undefined> {
  const { scenes } = story;
  for (const { base, lemma = base } of terms) story.topic.add(literally(base)).add(literally(lemma));
  dropFalsePlaces(terms, story.topic);
  const rest = mayBeMakeover(terms)
    ? (await import('./meaning/makeover.ts')).readMakeover(terms, story)
    : MAY_BORROW.test(story.prompt)
      ? (await import('./meaning/hybrid.ts')).readHybrid(terms, story)
      : terms;
  const clauses = clausesOf(phrasesOf(rest), story.trace);
  if (passage.follows && clauses[0]) clauses[0].joint = clauses[0].verb ? 'then' : 'stop';
  for (const [at, clause] of clauses.entries()) {
    scenes.isFull ||= isSpent(story);
    if (!scenes.isFull) enact(clause, clauses[at + 1], story);
    if (scenes.isFull) return clause.start;
    if (clause.subjects.length > 0 && scenes.current.beats.every(({ words }) => words !== clause))
      story.idleCharacters += clause.end - clause.start;
  }
  return undefined;
}

const hasLifelessDoer = ({ who }: DraftBeat): boolean => who.some((one) => !is(one, 'living'));

/** The characters within which a story's premise ends. */
const OPENING = 240;

function newStory(prompt: string, trace: Trace): Story {
  const ledger = new Ledger();
  const scenes = new Scenes(prompt, ledger);
  const draft = { film: {}, scenes: scenes.all, notes: [] };
  return {
    prompt,
    isProse: prompt.split(/\s+/, WORDS_OF_PROSE + 1).length > WORDS_OF_PROSE,
    topic: new Set(),
    draft,
    cast: new Cast(),
    scenes,
    ledger,
    trace,
    meanings: new Map(),
    pastEvents: 0,
    idleCharacters: 0,
    lastBeatAt: 0,
  };
}

/** Reads English: words to terms, terms to classes, phrases and clauses, and clauses to a draft script. */
export async function readEnglish(prompt: string, trace?: Trace): Promise<Understood> {
  let quiet = quietened(prompt);
  const passages: Passage[] = MAY_BE_LAID_OUT.test(quiet)
    ? labels().passagesIn(quiet)
    : [{ start: 0, end: quiet.length, purpose: 'story' }];
  const cards = passages.some((each) => MAY_GREET.test(typed(quiet, each)))
    ? await import('./meaning/greeting.ts')
    : undefined;
  const [greeting] = passages.flatMap(
    (each) => (each.purpose === 'story' && cards?.greetingIn(typed(quiet, each), each.start)) || [],
  );
  if (greeting)
    quiet = quiet.slice(0, greeting.start) + blank(typed(quiet, greeting)) + quiet.slice(greeting.end);
  const parsed = passages.map(parsedPartOf);
  const { terms, foreign } = await lookUp(
    parsed.map((span) => (span ? wordsIn(span, prompt, quiet) : [])),
    prompt,
  );

  const story = newStory(prompt, trace ?? (() => {}));
  const items: Item[] = [];
  const words: Tagged[] = [];
  let stop: number | undefined;
  for (const [at, passage] of passages.entries()) {
    if (passage.purpose === 'scene') story.scenes.cut(passage.speaker?.start ?? passage.start, passage.start);
    for (const stretch of stretchesOf(terms[at]!)) {
      if (stretch[0] && stretch[0] !== terms[at]![0] && isSpent(story)) {
        [story.scenes.isFull, stop] = [true, stretch[0].start];
        break;
      }
      const tagged = classed(stretch, trace);
      words.push(...tagged);
      if (passage.purpose === 'film') lines().readFilmTalk(tagged, story);
      else if (parsed[at] === passage) stop = await readStory(passage, tagged, story);
      else items.push(...lines().readLine(passage, tagged, quiet, story));
      if (story.scenes.isFull) break;
    }
    items.push({ start: passage.end, end: passage.end, does: 'parts' });
    if (story.scenes.isFull) {
      stop ??= passage.start;
      break;
    }
  }
  const title = story.scenes.current.beats.find(({ does }) => does === 'title');
  if (greeting) cards!.addGreeting(greeting, story);
  else if (title && story.scenes.all.length === 1) cards?.addCardFor(title, story);
  story.scenes.close(prompt.length);
  if (story.isProse) plots().keepToThePlot(prompt, story.scenes.all, story.pastEvents);
  dressCars(story);
  if (story.scenes.all.some(({ beats }) => beats.some(hasLifelessDoer))) rare.alive().bringToLife(story);
  if (mayBePastime(story)) (await import('./meaning/pastimes.ts')).takePastime(story);
  const opening = prompt.slice(0, OPENING);
  if (/,.*\b(are|were)\b.*[.!?]\s+\S/is.test(opening))
    (await import('./meaning/premise.ts')).takePremise(opening, story);
  keepToSides(story);

  const { draft, ledger, cast } = story;
  if (foreign) draft.notes.unshift({ kind: 'not-english' });
  if (stop !== undefined)
    draft.notes.push({ kind: 'stopped', before: prompt.slice(stop, stop + QUOTED).trim() });
  const rest: Item[] = stop === undefined ? [] : [{ start: stop, end: prompt.length, does: 'asks' }];
  const untold = (foreign ?? []).map((term): Item => ({
    ...term,
    does: /[\p{L}\p{N}]/u.test(term.text) ? 'asks' : 'parts',
  }));
  const isRead = ({ start }: Span): boolean => start < (stop ?? Infinity);
  const read = [...items, ...itemsOf(words.filter(isRead), story), ...untold].filter(isRead);
  return { draft, ledger, entities: cast.all, items: [...read.sort((a, b) => a.start - b.start), ...rest] };
}
