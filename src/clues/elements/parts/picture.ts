import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { ClipElement } from '../../../elements/clip/clip.ts';

// "Play" is the name of the button that starts the game.
const BUTTON_NAMES = { play: 'Animate the picture', pause: 'Pause the picture' };

/** A flick with no title card. Each prompt gets a new player, so the last film never lingers beside new clues. */
export const picture = (prompt: string, caption = 'Picture clue'): unknown =>
  keyed(
    prompt,
    html`
      <figure class="picture">
        <pf-clip plain prompt=${prompt} .text=${BUTTON_NAMES}></pf-clip>
        <figcaption>${caption}</figcaption>
      </figure>
    `,
  );

export const POSTER_PROMPT = 'a movie camera, a giant popcorn and a robot dancing on a stage';

// If this fails, the first picture clue tries again and says what is wrong.
const prepare = (clip?: Element) =>
  void (clip as ClipElement | undefined)?.prepare(POSTER_PROMPT).catch(() => {});

/** Loads the stage out of sight, so that the first picture clue does not cost its player seconds. */
export const warmUp = html`<pf-clip hidden ${ref(prepare)}></pf-clip>`;
