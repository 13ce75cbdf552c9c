import { css } from 'lit';

export const styles = css`
  :host {
    position: relative;
    display: block;
    overflow: hidden;
    max-width: 100%;
    break-inside: avoid;
  }

  /* The default size, which yields to any that the page sets. The column is for where content decides the width. */
  .shape {
    overflow: hidden;
    max-height: 100%;
    white-space: normal;
  }

  .shape::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 746px);
    padding-top: max(420px, 56.25%);
  }

  .bounds {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  .frame {
    /* Takes none of the page's text styles. */
    all: initial;
    position: absolute;
    inset: 0;
    isolation: isolate;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 6px;
    padding: clamp(10px, 1.5cqw, 22px);
    background: var(--_background);
    color: var(--_text);
    color-scheme: dark;
    print-color-adjust: exact;
    font: 500 clamp(11px, 9px + 0.5cqw, 13.5px) / 1.4 var(--_font);
    visibility: inherit;
    pointer-events: inherit;
  }

  pf-clip {
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
  }

  pf-clip::part(toggle) {
    display: none;
  }

  .top,
  .middle {
    pointer-events: none;
  }

  .top {
    display: grid;
    grid-area: 1 / 1;
    grid-template: 'brand challenge pills' / 1fr fit-content(44%) 1fr;
    gap: 5px;
    align-items: start;
  }

  .brand {
    grid-area: brand;
    justify-self: start;
    padding: 0 0.65em;
    font-size: 1.33em;
    font-weight: 800;
    line-height: 1.43;
    letter-spacing: -0.02em;
    white-space: nowrap;
  }

  .brand span {
    color: var(--_accent);
  }

  pf-challenge-card {
    grid-area: challenge;
    justify-self: center;
  }

  pf-score-pills {
    grid-area: pills;
  }

  .middle,
  .bottom {
    display: flex;
    flex-direction: column;
    gap: 4px;
    justify-content: flex-end;
    justify-self: center;
    width: min(100%, 780px);
  }

  .middle {
    grid-area: 2 / 1;
  }

  .bottom {
    grid-area: 3 / 1;
  }

  /* Editing scores nothing, so its panels take the score's place and leave the cast in view. */
  [data-editing] .top {
    visibility: hidden;
  }

  [data-editing] .middle {
    grid-row: 1 / 3;
    justify-content: flex-start;
  }

  .problem,
  .menu > *,
  ::slotted(*) {
    pointer-events: auto;
  }

  /* It may cover the top of the HUD, and the dock only where nothing else leaves it room. */
  .menu {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    grid-area: 1 / 1 / 3 / 2;
    align-items: flex-end;
    justify-content: flex-end;
    width: min(100%, 780px);
    margin: auto;
    pointer-events: none;
  }

  .menu > * {
    max-height: 100%;
  }

  .caption {
    flex: none;
    align-self: center;
    overflow: hidden;
    max-width: 100%;
    padding: 0.4em 1.1em;
    font-size: 1.1em;
    text-overflow: ellipsis;
    white-space: nowrap;
    animation: rise 0.25s ease-out;
  }

  [data-high] {
    margin-bottom: auto;
  }

  [data-win] {
    background: var(--_gradient) border-box;
    color: var(--_on-accent);
    font-weight: 700;
  }

  @keyframes rise {
    from {
      translate: 0 8px;
    }
  }

  .problem {
    z-index: 2;
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 8px 12px;
    border-color: var(--_accent-2);
    background: var(--_background);
    overflow-wrap: anywhere;
  }

  .problem p {
    flex: 1;
  }

  /* Holds the toolbar's place until it has loaded. */
  .tools {
    min-width: 180px;
    height: 32px;
  }

  @container (max-width: 860px) {
    .top {
      grid-template: 'brand pills' 'challenge challenge' / auto 1fr;
    }
  }

  @container (max-width: 500px) {
    .bottom {
      /* The scrubber hangs here. */
      margin-bottom: 14px;
    }

    .brand {
      font-size: 1.05em;
      line-height: 1.81;
    }
  }

  /* A short frame has one line at the top and one at the bottom. */
  @container (max-height: 399px) {
    .frame {
      gap: 4px;
      padding: 4px;
      font-size: 11px;
    }

    .top {
      grid-template: 'brand challenge pills' / auto minmax(0, 1fr) auto;
    }

    .bottom {
      margin: 0;
    }

    .tools {
      height: 100%;
    }
  }

  @container (max-height: 399px) and (max-width: 559px) {
    .top {
      grid-template: 'challenge pills' / minmax(0, 1fr) auto;
    }

    .brand {
      display: none;
    }

    pf-challenge-card {
      justify-self: start;
    }
  }

  @container (max-height: 299px) {
    .menu {
      grid-row: 1 / -1;
    }
  }
`;
