import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** A flick with no title card. Each prompt gets a new player, so the last film never lingers beside new clues. */
export const picture = (prompt: string, caption = 'Picture clue'): unknown =>
  keyed(
    prompt,
    html`
      <figure class="picture">
        <pf-clip plain prompt=${prompt}></pf-clip>
        <figcaption>${caption}</figcaption>
      </figure>
    `,
  );

export const POSTER_PROMPT = 'a movie camera, a giant popcorn and a robot dancing on a stage';

/** Loads the stage out of sight, so that the first picture clue does not cost its player seconds. */
export const warmUp = html`<pf-clip hidden plain prompt=${POSTER_PROMPT}></pf-clip>`;
