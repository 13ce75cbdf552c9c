import { html, nothing, type TemplateResult } from 'lit';
import type { RoomView } from '../../rules/view.ts';
import type { Session } from '../session.ts';
import { button, errorAt } from './forms.ts';
import { hostName } from './people.ts';

interface HostAction {
  label: string;
  /** Ends "Waiting for the host to…". */
  awaited: string;
  act(): Promise<void>;
  obstacle?: string | null;
  first?: boolean;
  extra?: TemplateResult;
}

/** The host's button, or for everyone else whom they are waiting for. */
export function hostAction(
  { feedback }: Session,
  view: RoomView,
  { label, awaited, act, obstacle, first, extra }: HostAction,
): TemplateResult {
  const off = Boolean(obstacle) || feedback.isBusy('host');
  return html`
    <div class="stack next">
      ${
        view.you === view.host
          ? html`<div class="actions">
              ${button(label, () => feedback.run('host', act), { kind: 'primary', off, first })}${extra}
            </div>`
          : html`<p class="waiting">Waiting for <bdi>${hostName(view)}</bdi> to ${awaited}</p>`
      }
      ${obstacle ? html`<p class="hint">${obstacle}</p>` : nothing} ${errorAt(feedback, 'host')}
    </div>
  `;
}
