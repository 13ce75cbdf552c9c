import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { controls } from '../shared/controls.ts';
import { HudPart } from '../shared/part.ts';
import { theme } from '../shared/theme.ts';
import { HUD_MESSAGES } from '../text/hud-messages.ts';
import { speak, type Locale } from '../text/locale.ts';
import { styles } from './challenge-card.styles.ts';

/** "Challenge: make an ocean storm video", with no second article for a title that brings its own. */
export function challengeText(locale: Locale, title: string): string {
  const startsWithVowel = /^(?!uni|eu|one\b|u[fs][aeiou])[aeiou]/i.test(title);
  const a = /^(an?|the) /i.test(title) ? '' : startsWithVowel ? 'an' : 'a';
  return speak(locale, HUD_MESSAGES)('challenge', { a, title });
}

/**
 * The current challenge: a card with a line of help, or one small line.
 *
 * @tag pf-challenge-card
 * @slot - The line of help.
 * @csspart challenge - The card.
 */
export class ChallengeCard extends HudPart {
  static override styles = [theme, controls, styles];

  /** The challenge's title. */
  @property() challenge = '';
  /** Leaves out the help. */
  @property({ type: Boolean }) compact = false;

  protected override render(): TemplateResult {
    const help = html`<p><slot></slot></p>`;
    return html`<div part="challenge" class="glass" ?data-compact=${this.compact}>
      <strong>${challengeText(this.locale, this.challenge)}</strong> ${this.compact ? '' : help}
    </div>`;
  }
}
