import { css } from 'lit';

export const styles = css`
  :host {
    width: 780px;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(124px, 21%), 1fr));
    gap: 10px;
  }

  li {
    position: relative;
  }

  .replay {
    display: block;
    overflow: hidden;
    width: 100%;
    border-color: var(--_border);
    text-align: start;
  }

  .replay:hover {
    border-color: var(--_accent);
  }

  canvas {
    display: block;
    width: 100%;
    background: var(--_border);
  }

  span {
    display: block;
    overflow: hidden;
    padding: 5px 8px;
    font-size: 12px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .remix {
    position: absolute;
    inset-block-start: 5px;
    inset-inline-end: 5px;
    gap: 4px;
    padding: 0 7px;
    font-size: 11px;
  }

  .remix:hover {
    border-color: var(--_accent);
    background: var(--_background);
  }

  .remix svg {
    width: 12px;
  }
`;
