import type { Take } from '../../game/prompt.ts';

const ENTRY_FILE = /\/prompt-flicks(\.standalone)?\.js$/;

const escaped = (text: string): string => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The script that the page loaded or, where it was imported, the entry file above this chunk. */
function scriptUrl(page: Document): string {
  const script = [...page.scripts].find(({ src }) => ENTRY_FILE.test(src.split(/[?#]/)[0]!));
  // A variable, so that bundlers do not take the file for an asset to copy.
  const entry = '../prompt-flicks.js';
  return script?.src ?? new URL(entry, import.meta.url || page.baseURI).href;
}

/** HTML that puts the game, opening on this clip, in another page. */
export function embedCode({ prompt, seed }: Take, page: Document): string {
  const src = scriptUrl(page);
  const type = src.includes('.standalone.js') ? '' : ' type="module"';
  return (
    `<script${type} src="${escaped(src)}"></script>\n` +
    `<prompt-flicks initial-prompt="${escaped(prompt)}" seed="${seed}" style="display:block;height:540px"></prompt-flicks>`
  );
}
