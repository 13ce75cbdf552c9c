import { EMOJI_WORDS } from '../../../../library/generated/emoji.ts';
import { bind } from './bind.ts';
import { emojiPageOf } from './guide.ts';

export const EMOJI = bind(
  Object.entries(EMOJI_WORDS),
  ([emoji]) => emojiPageOf(emoji),
  (pairs) => Object.fromEntries(pairs),
);
