import { property } from 'lit/decorators.js';
import { MovableElement } from '../clip/movable.ts';
import { ENGLISH, type Locale } from '../text/locale.ts';

/** A piece of the HUD. It takes properties, fires events at its parent and holds no game logic. */
export class HudPart extends MovableElement {
  /** The language of its numbers, and any text that replaces the English. */
  @property({ attribute: false }) locale: Locale = ENGLISH;

  /** Not composed, so a page that holds the game never hears it. */
  protected tell(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}
