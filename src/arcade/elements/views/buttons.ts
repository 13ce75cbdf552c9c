import { html, type TemplateResult } from 'lit';
import { icon } from '../../../elements/shared/controls.ts';
import type { Action } from '../../rules/state.ts';
import type { ArcadeHost } from '../host.ts';
import type { Controls } from '../input/controls.ts';

const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';
const ICONS = {
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4.5v15L19 12z',
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  settings: 'M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 0 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 0 0-6 0',
};

const TOUCH_BUTTONS: [Action, string][] = [
  ['MOVE_LEFT', 'M15 5l-7 7 7 7'],
  ['MOVE_RIGHT', 'M9 5l7 7-7 7'],
  ['FIRE', 'M12 2v5M12 17v5M2 12h5M17 12h5M5 12a7 7 0 1 0 14 0 7 7 0 0 0-14 0'],
];

interface Tools {
  settingsOpen: boolean;
  toggleSettings: () => void;
  toggleSound: () => void;
}

export const toolbar = (
  host: ArcadeHost,
  { settingsOpen, toggleSettings, toggleSound }: Tools,
): TemplateResult =>
  html`<div class="toolbar glass" part="toolbar">
    <button
      aria-label=${host.paused ? 'Start or resume' : 'Pause'}
      @click=${() => (host.paused ? host.play() : host.pause())}
    >
      ${icon(host.paused ? ICONS.play : ICONS.pause)}
    </button>
    <button aria-label="Sound" aria-pressed=${!host.muted} @click=${toggleSound}>
      ${icon(host.muted ? ICONS.muted : ICONS.sound)}
    </button>
    <button aria-label="Settings" aria-expanded=${settingsOpen} @click=${toggleSettings}>
      ${icon(ICONS.settings)}
    </button>
  </div>`;

/** For fingers only: a keyboard has its own keys, so these are kept from assistive technology and the tab order. */
export function touchPads(controls: Controls): TemplateResult {
  const button = (seat: number, action: Action, path: string) => {
    const listener = (event: PointerEvent) => controls.button(event, seat, action);
    return html`<span data-action=${action} @pointerdown=${listener} @lostpointercapture=${listener}
      >${icon(path)}</span
    >`;
  };
  return html`<div class="touch" aria-hidden="true" @contextmenu=${(event: Event) => event.preventDefault()}>
    ${controls.pads.map(
      (_, seat) =>
        html`<div class="pad seat-${seat}">
          ${TOUCH_BUTTONS.map(([action, path]) => button(seat, action, path))}
        </div>`,
    )}
  </div>`;
}
