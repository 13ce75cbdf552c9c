import { html, nothing, type TemplateResult } from 'lit';
import type { Scoreboard } from '../../rules/room.ts';
import type { PlayerView, RoomView, RoundView } from '../../rules/view.ts';

const HUES = 8;

export const points = (score: number): string => score.toLocaleString('en');

export const hostName = ({ players, host }: RoomView): string =>
  players.find(({ id }) => id === host)?.name ?? '';

/** A player's initial and name, in the team's colour when there are teams. */
export function person(
  { id, name, team }: Pick<PlayerView, 'id' | 'name' | 'team'>,
  view: RoomView,
): TemplateResult {
  const hue = view.scoreboard.teams.length > 0 ? team : `hue-${id % HUES}`;
  const away = view.players.some((player) => player.id === id && !player.connected);
  return html`
    <span class="avatar ${hue}" aria-hidden="true">${[...name][0]}</span>
    <bdi class="name">${name}</bdi>
    ${id === view.you ? html`<span class="tag">You</span>` : nothing}
    ${away ? html`<span class="tag away">Away</span>` : nothing}
  `;
}

export const teamTotals = ({ teams }: Scoreboard): unknown =>
  teams.length > 0
    ? html`<ul class="totals" aria-label="Team totals">
        ${teams.map(({ team, name, score }) => html`<li class=${team}><bdi class="name">${name}</bdi> <b>${points(score)}</b></li>`)}
      </ul>`
    : nothing;

type Play = NonNullable<RoundView['reveal']>['plays'][number];

const playNote = ({ points: won, lastGuess }: Play) =>
  won > 0
    ? html`<span class="gain">+${won}</span>`
    : html`<span class="miss">${lastGuess === null ? 'No guess' : html`“<bdi>${lastGuess}</bdi>”`}</span>`;

export function standings(view: RoomView): TemplateResult {
  const plays = view.round?.reveal?.plays ?? [];
  return html`
    <section class="panel stack" aria-labelledby="standings">
      <h3 id="standings">Standings</h3>
      ${teamTotals(view.scoreboard)}
      <ol class="people standings">
        ${view.scoreboard.standings.map(
          (standing) => html`
            <li>
              <span class="rank">${standing.rank}</span>
              ${person(standing, view)} ${plays.filter(({ player }) => player === standing.id).map(playNote)}
              <b class="score">${points(standing.score)}</b>
            </li>
          `,
        )}
      </ol>
    </section>
  `;
}
