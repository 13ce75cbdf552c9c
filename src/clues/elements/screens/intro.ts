import { html, type TemplateResult } from 'lit';
import type { FlicksError } from '../../../screenplay/error.ts';
import { CLUE_POINTS } from '../../rules/limits.ts';
import { CLUE_NAMES } from '../parts/clue-cards.ts';
import { button } from '../parts/forms.ts';
import { TICKET } from '../parts/icons.ts';
import { picture, POSTER_PROMPT } from '../parts/picture.ts';
import type { Session } from '../session.ts';

const poster = (actions: TemplateResult) => html`
  <div class="intro">
    <div class="stack pitch">
      <p class="eyebrow">2 to 8 players · no sign-up</p>
      <h2 tabindex="-1">Name the film <em>in three clues</em></h2>
      <p class="muted">
        Two hundred favourites from Indian and American cinema. Each clue is easier than the last, and worth
        less.
      </p>
      ${actions}
    </div>
    <div class="stack">
      ${picture(POSTER_PROMPT, 'Now showing')}
      <ol class="ladder" aria-label="Points for each clue">
        ${CLUE_POINTS.map((worth, at) => html`<li class="clue"><b>${worth}</b> ${CLUE_NAMES[at]}</li>`)}
      </ol>
    </div>
  </div>
`;

export const intro = (session: Session): TemplateResult =>
  poster(html`
    <div class="actions">
      ${button('Play', () => session.go('play'), { kind: 'primary', first: true })}
      ${button(html`${TICKET} Daily Premiere`, () => session.go('daily'))}
    </div>
  `);

export const withoutServer = ({ message }: FlicksError): TemplateResult =>
  poster(html`<p class="notice" role="alert">${message}</p>`);
