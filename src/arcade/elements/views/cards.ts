import { html, nothing, type TemplateResult } from 'lit';
import type { ArcadeElement } from '../arcade.ts';
import type { Cabinet } from '../cabinet.ts';
import { formatScore } from '../wording.ts';
import { ruleList } from './hud.ts';

const keys = (players: number) =>
  players === 1
    ? html`<p class="keys"><kbd>←</kbd><kbd>→</kbd> move <kbd>Space</kbd> fire <kbd>P</kbd> pause</p>`
    : html`<p class="keys seat-0">Player 1 <kbd>A</kbd><kbd>D</kbd> move <kbd>W</kbd> fire</p>
        <p class="keys seat-1">Player 2 <kbd>←</kbd><kbd>→</kbd> move <kbd>↑</kbd> fire</p>`;

function titleCard(host: ArcadeElement, { game, display, artError }: Cabinet) {
  const { players, prompt } = game.setup;
  const seats = (count: number, text: string) =>
    html`<button aria-pressed=${players === count} @click=${() => (host.players = count)}>${text}</button>`;
  return html`<small>${display.art || artError ? 'Prompt Flicks Arcade' : 'Drawing the cast…'}</small>
    <h2 class="prompt" dir="auto">${prompt}</h2>
    <div class="row">
      <button class="primary" @click=${() => host.play()}>Play</button>
      <div class="seats" role="group" aria-label="Players">${seats(1, 'Solo')}${seats(2, 'Co-op')}</div>
    </div>
    ${keys(players)}
    <p class="touch-hint">Drag to move and fire, or use the buttons.</p>`;
}

const pauseCard = (host: ArcadeElement, cabinet: Cabinet) =>
  html`<h2>Paused</h2>
    ${ruleList(cabinet.game)}
    <div class="row">
      <button class="primary" @click=${() => host.play()}>Resume</button>
      <button class="quiet" @click=${() => host.reset()}>New game</button>
    </div>`;

const endCard = (host: ArcadeElement, { game, best }: Cabinet) =>
  html`<div role="status">
      <small>Game over · wave ${game.state.wave}</small>
      <h2 class="final">${formatScore(game.state.score)}</h2>
      <p class=${game.isRecord ? 'record' : ''}>
        ${game.isRecord ? 'New best score' : `Best ${formatScore(best)}`}
      </p>
    </div>
    <div class="row">
      <button class="primary" @click=${() => host.play()}>Play again</button>
      <button class="quiet" @click=${() => host.reset()}>Menu</button>
    </div>`;

const CARDS = { ready: titleCard, paused: pauseCard, over: endCard };

/** What stands over the board whenever the game is not being played. */
export function card(host: ArcadeElement, cabinet: Cabinet): TemplateResult | typeof nothing {
  const { phase } = cabinet.game;
  if (phase === 'playing') return nothing;
  return html`<div class="card glass ${phase}" part="card">${CARDS[phase](host, cabinet)}</div>`;
}
