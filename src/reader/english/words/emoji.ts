import { Book } from './book.ts';
import { EMOJI } from './pages/emoji.pages.ts';
import { emojiPageOf } from './pages/guide.ts';
import type { Word } from './scan.ts';

const PICTURE = /^[\p{Extended_Pictographic}\p{RI}]/u;

const EMOJI_WORDS: Record<string, string> = {};
const book = new Book(EMOJI, (page) => Object.assign(EMOJI_WORDS, page));

const REGIONS = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const FLAG_LETTER_A = 0x1f1e6;

/** A flag is two special letters, which spell its country's code. */
function countryOf(flag: string): string | undefined {
  if (!/^\p{RI}/u.test(flag)) return undefined;
  const code = String.fromCharCode(...[...flag].map((letter) => letter.codePointAt(0)! - FLAG_LETTER_A + 65));
  return REGIONS.of(code)?.toLowerCase();
}

/** Far more than a clip can show. */
const MOST_PICTURES = 200;

/** Writes out each emoji as the words that it stands for, and a run of one emoji as a count. */
export async function spellOutEmoji(words: readonly Word[]): Promise<Word[]> {
  await book.open(words.filter(({ text }) => PICTURE.test(text)).map(({ text }) => emojiPageOf(text)));
  const spelt: Word[] = [];
  let pictures = 0;
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    if (!PICTURE.test(word.text)) {
      spelt.push(word);
      continue;
    }
    const first = at;
    while (words[at + 1]?.text === word.text) at++;
    if (++pictures > MOST_PICTURES) continue;
    // A joined emoji that has no words of its own, such as a woman surfing, reads as its first part.
    const phrase = EMOJI_WORDS[word.text] ?? EMOJI_WORDS[[...word.text][0]!] ?? countryOf(word.text);
    const texts = [...(at > first ? [`${at - first + 1}`] : []), ...(phrase?.split(' ') ?? [])];
    // Side by side they are a list: a cat and a fish, not a catfish.
    if (PICTURE.test(words[first - 1]?.text ?? '')) texts.unshift('and');
    if (phrase) spelt.push(...texts.map((text) => ({ text, start: word.start, end: words[at]!.end })));
  }
  return spelt;
}
