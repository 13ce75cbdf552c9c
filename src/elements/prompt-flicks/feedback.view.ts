import { html, nothing, type TemplateResult } from 'lit';
import { MAX_PROMPT_CHARACTERS } from '../../screenplay/limits.ts';
import type { Script } from '../../script/script.ts';
import { CLOSE_ICON, icon } from '../shared/controls.ts';
import { HUD_MESSAGES } from '../text/hud-messages.ts';
import { speak, type Locale } from '../text/locale.ts';
import type { Feedback } from './feedback.ts';

/** Whether a clip has captions or lettering, which the HUD's own caption would cover. */
const hasWordsLowDown = ({ scenes = [], cast = [] }: Partial<Script> = {}): boolean =>
  cast.some(({ text }) => text) || scenes.some(({ beats }) => beats?.some(({ does }) => does === 'caption'));

export function renderCaption({ caption }: Feedback, script?: Script): TemplateResult | typeof nothing {
  if (!caption) return nothing;
  // The announcement says the same, so a screen reader skips this.
  return html`<p
    part="caption"
    class="caption glass"
    aria-hidden="true"
    ?data-win=${caption.isWin}
    ?data-high=${hasWordsLowDown(script)}
  >
    ${caption.text}
  </p>`;
}

export function renderProblem(feedback: Feedback, locale: Locale): TemplateResult | typeof nothing {
  if (!feedback.problem) return nothing;
  const { code, message, retry } = feedback.problem;
  const say = speak(locale, HUD_MESSAGES);
  const forPlayers = new Map([
    ['load-failed', say('loadFailed')],
    ['prompt-too-long', say('tooLong', { limit: MAX_PROMPT_CHARACTERS })],
  ]);
  const close = (event: Event, then?: () => unknown): void => {
    // The button is about to go; a keyboard's focus should not go with it.
    const root = (event.target as Node).getRootNode() as ShadowRoot;
    if ((event as MouseEvent).detail === 0)
      root.querySelector<HTMLElement>('pf-prompt-dock, pf-try-dock')?.focus();
    feedback.dismiss();
    then?.();
  };
  return html`<div part="problem" class="problem glass" role="alert">
    <p>${forPlayers.get(code) ?? message}</p>
    ${retry && html`<button class="primary" @click=${(event: Event) => close(event, retry)}>${say('retry')}</button>`}
    <button aria-label=${say('close')} @click=${close}>${icon(CLOSE_ICON)}</button>
  </div>`;
}
