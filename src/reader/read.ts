import { FlicksError } from '../screenplay/error.ts';
import { MAX_PROMPT_CHARACTERS } from '../screenplay/limits.ts';
import { accountOf } from './draft/account.ts';
import { readEnglish } from './english/english.ts';
import { withDictionary } from './english/words/dictionary.ts';
import type { Reading } from './reading.ts';
import type { Trace } from './rules.ts';

function check(prompt: unknown): void {
  if (typeof prompt !== 'string') {
    throw new FlicksError('bad-prompt', 'The prompt must be text, such as "space dragon".');
  }
  // An emoji is one character, though it takes two of a string's units.
  if (prompt.length > 2 * MAX_PROMPT_CHARACTERS || [...prompt].length > MAX_PROMPT_CHARACTERS) {
    const limit = MAX_PROMPT_CHARACTERS.toLocaleString('en');
    throw new FlicksError('prompt-too-long', `A prompt can have at most ${limit} characters. Shorten it.`);
  }
}

/** Turns a prompt into a script, and says what it left out. `trace` is told of each rule that decides something. */
export async function read(prompt: string, trace?: Trace): Promise<Reading> {
  check(prompt);
  // A reading that had to start again would be traced twice, so the first fetches all that it needs.
  if (trace) await read(prompt);
  return accountOf(await withDictionary(prompt, () => readEnglish(prompt, trace)), prompt);
}
