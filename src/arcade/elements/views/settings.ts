import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ENGINE_NAMES } from '../../engines/engine.ts';
import { originOf } from '../../engines/language/address.ts';
import type { ArcadeHost } from '../host.ts';
import type { Options } from '../options.ts';
import { ART_STYLE_NAMES, DREAM_MODES } from '../options.ts';
import { ENGINE_LABELS } from '../wording.ts';

const LABELS: Record<string, string> = {
  ...ENGINE_LABELS,
  vhs: 'VHS',
  behind: 'Behind the sprites',
  only: 'In place of the sprites',
};

const inputOf = (event: Event) => event.target as HTMLInputElement;

function choice(title: string, choices: readonly string[], chosen: string, choose: (value: string) => void) {
  const option = (value: string) =>
    html`<option value=${value} .selected=${live(value === chosen)}>
      ${LABELS[value] ?? value[0]!.toUpperCase() + value.slice(1)}
    </option>`;
  return html`<label
    ><span>${title}</span
    ><select @change=${(event: Event) => choose(inputOf(event).value)}>
      ${choices.map(option)}
    </select></label
  >`;
}

function serverFields(host: ArcadeHost) {
  const setEndpoint = (event: Event) => {
    const { value } = inputOf(event);
    const keysServer = originOf(host.endpoint ?? '');
    // A key belongs to the server that it was given for.
    if (keysServer && keysServer !== originOf(value)) host.apiKey = '';
    host.endpoint = value;
  };
  return html`<label>
      <span>Server</span>
      <input
        inputmode="url"
        placeholder="http://localhost:8080"
        autocapitalize="off"
        spellcheck="false"
        .value=${host.endpoint ?? ''}
        @change=${setEndpoint}
      />
    </label>
    <label>
      <span>Model</span>
      <input
        placeholder="If it has several"
        autocapitalize="off"
        spellcheck="false"
        .value=${host.model ?? ''}
        @change=${(event: Event) => (host.model = inputOf(event).value.trim())}
      />
    </label>
    <label>
      <span>Key</span>
      <input
        type="password"
        autocomplete="off"
        placeholder="Optional; never saved"
        .value=${host.apiKey ?? ''}
        @change=${(event: Event) => (host.apiKey = inputOf(event).value)}
      />
    </label>`;
}

export const settings = (
  host: ArcadeHost,
  { engine, artStyle, dream }: Options,
  close: () => void,
): TemplateResult =>
  html`<div class="card settings glass" part="card" role="dialog" aria-label="Settings">
    <h2>Settings</h2>
    ${choice('Engine', ENGINE_NAMES, engine, (value) => (host.engine = value))}
    ${engine === 'llm' ? serverFields(host) : nothing}
    ${choice('Art style', ART_STYLE_NAMES, artStyle, (value) => (host.artStyle = value))}
    ${choice('Dream', DREAM_MODES, dream, (value) => (host.dream = value))}
    <label class="check">
      <input
        type="checkbox"
        .checked=${live(host.inspect)}
        @change=${(event: Event) => (host.inspect = inputOf(event).checked)}
      />
      <span>Show confidence, and departures from the teacher</span>
    </label>
    <button class="primary" @click=${close}>Done</button>
  </div>`;
