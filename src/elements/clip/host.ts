import type { LitElement } from 'lit';
import type { Quality } from '../../projector/cue.ts';
import type { Script } from '../../script/script.ts';
import type { ClipText, PreparedClip, TakeOptions } from './types.ts';

/** What the player and the helpers use of `<pf-clip>`, which documents each member. */
export interface ClipHost extends LitElement {
  seed?: string | number | null;
  quality: Quality | null;
  plain: boolean;
  muted: boolean;
  inset?: { top: number; bottom: number; hidesTitle?: boolean };
  text?: Partial<ClipText>;
  selectedId?: string;
  readonly paused: boolean;
  play(): Promise<void>;
  pause(): void;
  prepare(script: Script, options?: TakeOptions): Promise<PreparedClip>;
  present(prepared: PreparedClip, options?: { keepTime?: boolean }): Promise<boolean>;
}
