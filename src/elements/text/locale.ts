import type { CLIP_MESSAGES } from './clip-messages.ts';
import type { EDIT_MESSAGES } from './edit-messages.ts';
import type { HUD_MESSAGES } from './hud-messages.ts';
import type { MENU_MESSAGES } from './menu-messages.ts';
import type { REMAKE_MESSAGES } from './remake-messages.ts';

export type RemakeMessages = typeof REMAKE_MESSAGES;

/** Text that `<pf-clip>` has its own English for. */
interface PictureMessages {
  /** The picture's text alternative, with `{things}`. */
  description: string;
  /** How to step through the picture's objects. */
  keys: string;
  noWebgl: string;
}

/** Every piece of text in the HUD, by name. */
export type Messages = typeof HUD_MESSAGES &
  typeof MENU_MESSAGES &
  typeof CLIP_MESSAGES &
  typeof EDIT_MESSAGES &
  PictureMessages &
  RemakeMessages;

export interface Locale {
  /** The language tag that numbers follow. */
  tag: string;
  /** What replaces the English. */
  messages: Partial<Messages>;
}

/** A file in `translations/`, named for its language. */
export interface Translation {
  dir: 'ltr' | 'rtl';
  /** All but what is the same in every language, and Remake's, which has files of its own. */
  messages: Omit<Messages, keyof RemakeMessages | 'engine' | 'standIn'>;
}

export const ENGLISH: Locale = { tag: 'en', messages: {} };

/** The first use of `Intl` costs a page some 15 ms, which a new game's zeros can do without. */
export const numeral = (value: number | string, tag: string): string =>
  /^en(-[A-Z]{2})? \d{1,3}$/.test(`${tag} ${value}`) ? `${value}` : value.toLocaleString(tag);

export type Say<English> = (name: keyof English, values?: Record<string, string | number>) => string;

/** Looks text up in the locale, then in `english`, and fills in its `{names}`. */
export const speak =
  <English extends Partial<Messages>>({ tag, messages }: Locale, english: English): Say<English> =>
  (name, values = {}) =>
    String(messages[name as keyof Messages] ?? english[name]).replace(/{(\w+)}/g, (whole, key: string) =>
      Object.hasOwn(values, key) ? numeral(values[key]!, tag) : whole,
    );
