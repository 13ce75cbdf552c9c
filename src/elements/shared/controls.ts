import { css, html, type TemplateResult } from 'lit';

/** Panels, buttons and icons that the HUD's parts have in common. */
export const controls = css`
  .glass {
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  p,
  ul,
  h2 {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: inline-flex;
    flex: none;
    gap: 6px;
    align-items: center;
    justify-content: center;
    min-width: 24px;
    min-height: 24px;
    padding: 0;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.7);
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }

  button:hover {
    background-color: var(--_border);
  }

  button.primary {
    padding: 0 18px;
    background: var(--_gradient) border-box;
    color: var(--_on-accent);
    font-weight: 700;
  }

  button.primary:hover {
    filter: brightness(1.12);
  }

  button:disabled {
    filter: saturate(0.45) !important;
    cursor: default;
  }

  svg {
    flex: none;
    width: 16px;
    height: 16px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  @media (forced-colors: active) {
    :host {
      --_text: CanvasText;
      --_muted: CanvasText;
      --_accent: CanvasText;
      --_accent-3: CanvasText;
      --_on-accent: CanvasText;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** A line icon, from a path on a 24-unit grid. */
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const CLOSE_ICON = 'M6 6l12 12M18 6 6 18';
