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
    padding-inline: 8px 30px;
    line-height: 28px;
    font-size: 12px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .remix {
    position: absolute;
    inset-block-end: 1px;
    inset-inline-end: 1px;
    width: 30px;
    height: 28px;
    color: var(--_accent);
  }
`;
