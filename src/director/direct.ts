import { FlicksError } from '../screenplay/error.ts';
import { MAX_PROMPT_CHARACTERS } from '../screenplay/limits.ts';
import { shortened } from '../screenplay/numbers.ts';
import { Random, seedOf } from '../screenplay/random.ts';
import type { Note, Screenplay } from '../screenplay/screenplay.ts';
import { Roles } from './cast/roles.ts';
import { passagesOf } from './read/story.ts';
import { understand } from './read/understand.ts';
import { shoot, type Story } from './shot.ts';

const MAX_UNKNOWN_WORDS = 12;

function check(prompt: unknown, seed: unknown): void {
  if (typeof prompt !== 'string') {
    throw new FlicksError('bad-prompt', 'The prompt must be text, such as "space dragon".');
  }
  // An emoji is one character, though it takes two of a string's units.
  if (prompt.length > 2 * MAX_PROMPT_CHARACTERS || [...prompt].length > MAX_PROMPT_CHARACTERS) {
    const limit = MAX_PROMPT_CHARACTERS.toLocaleString('en');
    throw new FlicksError('prompt-too-long', `A prompt can have at most ${limit} characters. Shorten it.`);
  }
  if (seed !== undefined && !(Number.isSafeInteger(seed) && (seed as number) >= 0)) {
    throw new FlicksError('bad-seed', 'The seed must be a whole number, such as 7, or be left out.');
  }
}

/** Plain JSON with short numbers: it compares equal after being stored, whatever engine worked it out. */
const tidied = (screenplay: Screenplay): Screenplay =>
  JSON.parse(JSON.stringify(screenplay, shortened)) as Screenplay;

/** Turns a prompt into a screenplay. The same prompt and seed always give the same one. */
export async function direct(prompt: string, options: { seed?: number } = {}): Promise<Screenplay> {
  check(prompt, options.seed);
  const seed = options.seed ?? seedOf(prompt);
  const { terms, english } = await understand(prompt);
  const story: Story = { prompt, roles: new Roles(), random: new Random(seed, 'blocking'), takes: [] };
  for (const passage of passagesOf(prompt, terms)) story.takes.push(await shoot(passage, story));

  const { takes, roles } = story;
  const shots = takes.map((take) => take.shot);
  const language: Note[] = english ? [] : [{ kind: 'not-english' }];
  return tidied({
    version: 1,
    prompt,
    seed,
    shots,
    world: shots[0]!.world,
    frames: shots.reduce((total, shot) => total + shot.frames, 0),
    cast: roles.cast,
    unknown: [...new Set(takes.flatMap((take) => take.casting.unknown))].slice(0, MAX_UNKNOWN_WORDS),
    notes: [...language, ...takes.flatMap((take) => take.casting.notes)],
    style: takes.find((take) => take.style)?.style,
  });
}
