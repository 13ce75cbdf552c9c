import { css } from 'lit';
import { BOARD_HEIGHT, BOARD_WIDTH } from '../../render/paint.ts';

/** A column for phones; where there is room, the board stands between two side panels. */
export const layoutStyles = css`
  :host {
    display: block;
    width: 100%;
    container-type: inline-size;
  }

  .frame {
    all: initial;
    --_board: ${BOARD_WIDTH / BOARD_HEIGHT};
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    container-type: size;
    border-radius: inherit;
    background: radial-gradient(at 50% 100%, #1b2460, var(--_background) 70%);
    color: var(--_text);
    font: 14px/1.35 var(--_font);
    color-scheme: dark;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }

  .frame:not(.playing):focus-visible .layout {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }

  @container (width < 640px) {
    .frame {
      aspect-ratio: 9 / 16;
      max-height: 900px;
    }
  }

  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .backdrop,
  .texture {
    object-fit: cover;
    pointer-events: none;
  }

  .layout {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'score tools' auto 'well well' minmax(
        0,
        1fr
      ) 'engine engine' auto 'touch touch' auto / minmax(0, 1fr) auto;
    background: rgb(5 8 26 / 0.58);
  }

  .dream-behind .layout,
  .dream-only .layout {
    background: rgb(5 8 26 / 0.3);
  }

  .well,
  .middle {
    grid-area: well;
    position: relative;
    display: grid;
    place-items: center;
    container-type: size;
  }

  .middle {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    pointer-events: none;
  }

  .field {
    position: relative;
    width: min(100cqw, 100cqh * var(--_board));
    aspect-ratio: var(--_board);
    touch-action: pan-y pinch-zoom;
  }

  .scoreboard,
  .toolbar,
  .engine,
  .rulebook,
  .touch {
    position: relative;
  }

  .scoreboard {
    grid-area: score;
    margin: 8px;
  }

  .toolbar {
    grid-area: tools;
    margin-block: 8px;
    margin-inline-end: 8px;
  }

  .engine {
    grid-area: engine;
    margin: 0 8px 8px;
  }

  .touch {
    grid-area: touch;
  }

  .rulebook {
    display: none;
  }

  @container (width >= 640px) and (aspect-ratio >= 1.45) {
    .layout,
    .dream-behind .layout,
    .dream-only .layout {
      grid-template:
        'score well tools' auto 'engine well rules' minmax(0, 1fr) 'touch touch touch' 0 /
        minmax(0, 1fr) calc(100cqh * var(--_board)) minmax(0, 1fr);
      background: radial-gradient(farthest-corner, transparent 45%, rgb(5 8 26 / 0.6));
    }

    .well {
      border-inline: 1px solid color-mix(in srgb, var(--_accent) 55%, transparent);
      background: linear-gradient(rgb(5 8 26 / 0.78), rgb(5 8 26 / 0.62) 60%, rgb(5 8 26 / 0.5));
      box-shadow: 0 0 36px color-mix(in srgb, var(--_accent) 30%, transparent);
    }

    .dream-behind .well,
    .dream-only .well {
      background: rgb(5 8 26 / 0.3);
    }

    .scoreboard,
    .toolbar,
    .engine,
    .rulebook {
      align-self: start;
      width: min(250px, 100% - 2 * var(--_gap));
      margin: var(--_gap) var(--_gap) 0;
      --_gap: clamp(8px, 2.6cqh, 20px);
    }

    .scoreboard,
    .engine {
      justify-self: end;
    }

    .scoreboard {
      grid-template: 'score score' 'wave best' 'players players' / 1fr 1fr;
      gap: 1.4cqh 8px;
      padding: 2.2cqh 16px;
    }

    .score b {
      font-size: clamp(22px, 5.6cqh, 40px);
    }

    .best {
      display: grid;
    }

    .players {
      justify-items: start;
    }

    .power i {
      display: inline;
    }

    .engine {
      display: grid;
      gap: 6px;
      padding: 2cqh 16px;
    }

    .caption {
      min-height: 2.7em;
      white-space: normal;
    }

    .toolbar {
      justify-content: space-around;
      height: 48px;
    }

    .rulebook {
      grid-area: 1 / 3 / 3;
      margin-top: calc(2 * var(--_gap) + 48px);
    }

    .touch {
      position: absolute;
      grid-area: auto;
      inset: auto 0 0;
      justify-content: space-between;
      pointer-events: none;
    }

    .pad:not(:only-child) {
      flex: 0 1 calc(50cqw - 50cqh * var(--_board) - 16px);
    }
  }

  @container (width >= 640px) and (aspect-ratio >= 1.45) and (height >= 400px) {
    .rulebook {
      display: grid;
    }

    .card .rules {
      display: none;
    }
  }
`;
