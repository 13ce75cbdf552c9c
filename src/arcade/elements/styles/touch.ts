import { css } from 'lit';

export const touchStyles = css`
  .touch {
    display: none;
    gap: 14px;
    padding: 0 8px 10px;
    direction: ltr;
  }

  .pad {
    display: flex;
    flex: 1;
    gap: 8px;
    min-width: 0;
  }

  .pad span {
    display: grid;
    flex: 0 1 84px;
    place-items: center;
    height: clamp(52px, 10cqh, 80px);
    border: 1px solid var(--_seat);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_seat);
    pointer-events: auto;
    touch-action: none;
  }

  .pad [data-action='FIRE'] {
    flex-basis: 120px;
    margin-left: auto;
    background: var(--_seat);
    color: var(--_on-accent);
  }

  .pad span:active {
    filter: brightness(1.5);
    scale: 0.95;
  }

  .pad svg {
    width: 28px;
    height: 28px;
  }

  .frame:not(.playing) .pad span {
    opacity: 0.4;
    pointer-events: none;
  }

  @media (any-pointer: coarse) {
    .touch {
      display: flex;
    }
  }
`;
