import { css } from 'lit';

/** The way in: the intro, the menu and the invitation. */
export const lobbyStyles = css`
  .intro {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 360px), 1fr));
    gap: 28px 48px;
    align-items: center;
  }

  .pitch {
    gap: 18px;
    font-size: clamp(16px, 1.7cqi, 19px);
  }

  .pitch h2 {
    font-size: clamp(36px, 5.6cqi, 68px);
    letter-spacing: -0.035em;
    line-height: 1.04;
  }

  .pitch em {
    display: block;
    width: fit-content;
    background: var(--_gradient) text;
    color: transparent;
    font-style: normal;
  }

  .pitch button {
    min-height: 54px;
  }

  .pitch .primary {
    padding: 0 clamp(30px, 5cqi, 52px);
  }

  .ladder {
    display: flex;
    gap: 10px;
  }

  .ladder .clue {
    flex-basis: 0;
    gap: 0;
    justify-content: start;
    padding: 12px;
    color: var(--_muted);
    font-size: 13px;
  }

  .ladder b {
    color: var(--_hue);
    font-size: 26px;
    font-weight: 800;
  }

  .doors {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
    gap: 16px;
    width: min(100%, 680px);
    margin-top: 10px;
  }

  .doors button {
    flex-direction: column;
    padding: 36px 20px;
    border-radius: var(--_radius);
    background: var(--_surface);
  }

  .doors svg {
    width: 56px;
    height: 56px;
    color: var(--_accent);
    stroke-width: 1.2;
    filter: drop-shadow(0 0 12px);
  }

  .doors button + button svg {
    color: var(--_accent-2);
  }

  .doors b {
    font-size: 21px;
  }

  .doors span {
    color: var(--_muted);
    font-weight: 400;
  }

  .invite {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 40px;
    align-items: center;
    padding-block: 14px;
  }

  .invite .field {
    flex: 1 1 320px;
  }

  .code {
    font-size: 44px;
    font-weight: 800;
    letter-spacing: 0.12em;
    line-height: 1.2;
    text-shadow: 0 0 26px color-mix(in srgb, var(--_accent) 60%, transparent);
    user-select: all;
  }

  .settings {
    gap: 10px;
  }
`;
