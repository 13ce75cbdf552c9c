import { css } from 'lit';
import { controls } from './controls.ts';
import { theme } from './theme.ts';

export const menuStyles = [
  theme,
  controls,
  css`
    :host {
      display: flex;
      width: 380px;
      max-width: 100%;
      font-size: 13px;
    }

    section.glass {
      display: flex;
      flex: 1;
      flex-direction: column;
      gap: 8px;
      overflow: auto;
      min-width: 0;
      padding: 8px 14px 14px;
      outline: 0;
      background: linear-gradient(var(--_surface) 0 0), var(--_background);
    }

    section > * {
      flex: none;
    }

    .heading {
      display: flex;
      align-items: center;
      justify-content: space-between;
      font-size: 15px;
    }

    .heading button {
      width: 28px;
      height: 28px;
      margin-inline-end: -6px;
    }

    .actions {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
    }

    .actions > * {
      flex: auto;
      min-height: 34px;
      padding: 0 12px;
    }

    .actions > :not(.primary) {
      border-color: var(--_border);
    }

    .note {
      color: var(--_muted);
    }

    .warning {
      color: var(--_accent-3);
    }

    /* A live region must be in the page before it speaks, so an empty one only gives up its gap. */
    [role='status']:empty {
      margin-top: -8px;
    }
  `,
];
