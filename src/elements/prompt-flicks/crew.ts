import type { ClipElement } from '../clip/clip.ts';
import type { Feedback } from './feedback.ts';
import type { Game } from './game.ts';
import type { Language } from './language.ts';
import type { Layout } from './layout.ts';
import type { GameHost } from './host.ts';

/** The element and the controllers that its lazily loaded code works with. */
export interface Crew {
  host: GameHost;
  clip: ClipElement;
  game: Game;
  feedback: Feedback;
  language: Language;
  layout: Layout;
}
