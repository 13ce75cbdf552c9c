import { html, nothing, type TemplateResult } from 'lit';
import type { ArcadeHost } from '../host.ts';
import type { Cabinet } from '../cabinet.ts';
import type { KeyNames } from '../input/key-names.ts';
import { formatScore } from '../wording.ts';
import { ruleList } from './hud.ts';

const keys = (players: number, { KeyA, KeyD, KeyW }: KeyNames) =>
  players === 1
    ? html`<p class="keys"><kbd>←</kbd><kbd>→</kbd> move <kbd>Space</kbd> fire <kbd>P</kbd> pause</p>`
    : html`<p class="keys seat-0">
          Player 1 <kbd>${KeyA}</kbd><kbd>${KeyD}</kbd> move <kbd>${KeyW}</kbd> fire
        </p>
        <p class="keys seat-1">Player 2 <kbd>←</kbd><kbd>→</kbd> move <kbd>↑</kbd> fire</p>`;

function titleCard(host: ArcadeHost, { game, display, artError, keyNames }: Cabinet) {
  const { players, prompt } = game.setup;
  const seats = (count: number, text: string) =>
    html`<button aria-pressed=${players === count} @click=${() => (host.players = count)}>${text}</button>`;
  return html`<small>${display.art || artError ? 'Prompt Flicks Arcade' : 'Drawing the cast…'}</small>
    <h2 class="prompt" dir="auto">${prompt}</h2>
    ${display.art?.note ? html`<p class="note" dir="auto">${display.art.note}</p>` : nothing}
    <div class="row">
      <button class="primary" @click=${() => host.play()}>Play</button>
      <div class="seats" role="group" aria-label="Players">${seats(1, 'Solo')}${seats(2, 'Co-op')}</div>
    </div>
    ${keys(players, keyNames)}
    <p class="touch-hint">Drag to move and fire, or use the buttons.</p>`;
}

const pauseCard = (host: ArcadeHost, cabinet: Cabinet) =>
  html`<h2>Paused</h2>
    <div class="row">
      <button class="primary" @click=${() => host.play()}>Resume</button>
      <button class="quiet" @click=${() => host.reset()}>New game</button>
    </div>
    ${ruleList(cabinet.game)}`;

function standing({ game, best }: Cabinet) {
  if (!game.countsForBest) return html`<p>A language model's runs set no best score</p>`;
  return game.isRecord ? html`<p class="record">New best score</p>` : html`<p>Best ${formatScore(best)}</p>`;
}

/** Its buttons wait, since the player's fingers are still at work where they appear. */
function endCard(host: ArcadeHost, cabinet: Cabinet) {
  const { state, isEnding } = cabinet.game;
  return html`<div role="status">
      <small>Game over · wave ${state.wave}</small>
      <h2 class="final">${formatScore(state.score)}</h2>
      ${standing(cabinet)}
    </div>
    <div class="row">
      <button class="primary" ?disabled=${isEnding} @click=${() => host.play()}>Play again</button>
      <button class="quiet" ?disabled=${isEnding} @click=${() => host.reset()}>Menu</button>
    </div>`;
}

const CARDS = { ready: titleCard, paused: pauseCard, over: endCard };

/** What stands over the board whenever the game is not being played. */
export function card(host: ArcadeHost, cabinet: Cabinet): TemplateResult | typeof nothing {
  const { phase } = cabinet.game;
  if (phase === 'playing') return nothing;
  return html`<div class="card glass ${phase}" part="card">${CARDS[phase](host, cabinet)}</div>`;
}
