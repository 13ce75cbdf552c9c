import { html, type TemplateResult } from 'lit';
import { CLUE_SECONDS } from '../../rules/limits.ts';
import type { Settings } from '../../rules/room.ts';
import type { RoomView } from '../../rules/view.ts';
import { choice, errorAt } from '../parts/forms.ts';
import { hostName } from '../parts/people.ts';
import type { Session } from '../session.ts';

export const MODES = [
  ['individual', 'Individual'],
  ['teams', 'Teams'],
] as const;

export function settings({ room, feedback }: Session, view: RoomView): TemplateResult {
  const isHost = view.you === view.host;
  const setting = <Name extends keyof Settings>(
    name: Name,
    legend: string,
    options: readonly (readonly [Settings[Name], string])[],
  ) =>
    choice({
      name,
      legend,
      options,
      value: room.unconfirmed[name] ?? view.settings[name],
      disabled: !isHost,
      choose: (value) => feedback.report('settings', () => room.change(name, value)),
    });
  const { size, unseen } = view.pool;
  return html`
    <section class="panel stack settings" aria-labelledby="settings">
      <h3 id="settings">Settings <small>${size} films · ${unseen} unseen</small></h3>
      ${setting('cinema', 'Cinema', [
        ['mixed', 'Mixed'],
        ['indian', 'Indian'],
        ['american', 'American'],
      ])}
      ${setting('era', 'Years', [
        ['all', 'All years'],
        ['classic', 'Before 2010'],
        ['modern', '2010 onward'],
      ])}
      ${setting('difficulty', `Difficulty · ${CLUE_SECONDS[view.settings.difficulty]} seconds a clue`, [
        ['easy', 'Easy'],
        ['normal', 'Normal'],
        ['hard', 'Hard'],
      ])}
      <div class="pair">
        ${setting('mode', 'Play as', MODES)}
        ${setting('pictures', 'Picture clues', [
          [true, 'On'],
          [false, 'Off'],
        ])}
      </div>
      ${isHost ? errorAt(feedback, 'settings') : html`<p class="muted"><bdi>${hostName(view)}</bdi> chooses the settings.</p>`}
    </section>
  `;
}
