import { html, nothing, type TemplateResult } from 'lit';
import type { Scoreboard } from '../../rules/room.ts';
import { winnersOf } from '../../rules/scores.ts';
import type { ReviewRow, RoomView } from '../../rules/view.ts';
import { button } from '../parts/forms.ts';
import { hostAction } from '../parts/host-action.ts';
import { TROPHY } from '../parts/icons.ts';
import { standings } from '../parts/people.ts';
import type { Session } from '../session.ts';
import { roster } from './roster.ts';
import { settings } from './settings.ts';

const FLAGS = { 'solved-early': 'Often solved at once', 'often-missed': 'Often missed' };

export function verdictOf(scoreboard: Scoreboard): string {
  const winners = winnersOf(scoreboard);
  // Isolated, so that a right-to-left name does not reorder the sentence.
  const names = new Intl.ListFormat('en-GB').format(winners.map((name) => `\u2068${name}\u2069`));
  return winners.length > 1 ? `${names} share the win` : `${names} wins`;
}

const reviewRow = ({ title, solves, misses, flag }: ReviewRow) => html`
  <tr>
    <th scope="row">${title} ${flag ? html`<span class="tag away">${FLAGS[flag]}</span>` : nothing}</th>
    ${[...solves, misses].map((count) => html`<td>${count}</td>`)}
  </tr>
`;

const review = (rows: ReviewRow[]) => html`
  <section class="panel stack" aria-labelledby="review">
    <h3 id="review">How the clues played <small>Only the host sees this</small></h3>
    <table>
      <thead>
        <tr>
          ${['Film', 'Clue 1', 'Clue 2', 'Clue 3', 'Missed'].map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(reviewRow)}
      </tbody>
    </table>
    <p class="hint">
      Solves and misses across this room’s games. A film is flagged when at least 70% of four or more
      player-rounds solved it on the first clue, or missed it. A flag is a prompt to review its clues, not a
      difficulty rating.
    </p>
  </section>
`;

export function results(session: Session, view: RoomView): TemplateResult {
  const { room, feedback } = session;
  return html`
    <div class="stack">
      <div class="marquee">
        <p class="trophy">${TROPHY}</p>
        <h2 tabindex="-1">${verdictOf(view.scoreboard)}</h2>
      </div>
      ${hostAction(session, view, {
        label: 'Play again',
        awaited: 'start another match',
        act: () => room.start(),
        obstacle: view.startObstacle,
        extra: button('Back to the lobby', () => feedback.run('host', () => room.send({ type: 'lobby' }))),
      })}
      <div class="columns">
        <div class="stack">
          ${standings(view)} ${view.settings.mode === 'teams' ? roster(session, view) : nothing}
        </div>
        ${settings(session, view)}
      </div>
      ${view.review ? review(view.review) : nothing}
    </div>
  `;
}
