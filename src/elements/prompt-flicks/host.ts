import type { Writer } from '../clip/types.ts';
import type { Messages } from '../text/locale.ts';
import type { ClipHolder } from './clip-holder.ts';
import type { ClipRendered } from './events.ts';

/** What the controllers use of `<prompt-flicks>`, which documents each member. */
export interface GameHost extends ClipHolder {
  initialPrompt?: string;
  targets?: string | readonly string[];
  seed?: string | number;
  storageKey?: string;
  shareUrl?: string;
  arcadeUrl?: string;
  writer?: Writer;
  messages?: Partial<Messages> | string;
  generate(prompt?: string, options?: { instant?: boolean }): Promise<ClipRendered>;
}
