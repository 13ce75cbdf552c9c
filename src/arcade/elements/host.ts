import type { LitElement } from 'lit';
import type { Design } from '../rules/design.ts';

/** What the cabinet and the views use of `<pf-arcade>`, which documents each member. */
export interface ArcadeHost extends LitElement {
  prompt?: string | null;
  seed?: string | number | null;
  engine?: string | null;
  players?: string | number | null;
  design?: string | Design | Design[] | null;
  artStyle?: string | null;
  dream?: string | null;
  inspect: boolean;
  endpoint?: string | null;
  model?: string | null;
  apiKey?: string;
  muted: boolean;
  readonly paused: boolean;
  play(): void;
  pause(): void;
  reset(): void;
}
