import { html, nothing, type TemplateResult } from 'lit';
import type { RoomView } from '../../rules/view.ts';
import { button, errorAt } from '../parts/forms.ts';
import { BACK, CLAPPER } from '../parts/icons.ts';
import type { Session } from '../session.ts';

const dialogOf = ({ currentTarget }: Event) =>
  ((currentTarget as Node).getRootNode() as ShadowRoot).querySelector('dialog')!;

function effectOfLeaving({ players, you, host, phase }: RoomView): string {
  const heir = players.find(({ id }) => id !== you);
  if (!heir) return 'You are the last one here, so the room will be deleted.';
  return [
    'You give up your seat, and the others stay.',
    phase === 'lobby' ? '' : 'They go back to the lobby, and this match’s scores are cleared.',
    you === host ? `${heir.name} becomes the host.` : '',
  ].join(' ');
}

function leaving({ room, feedback }: Session, view: RoomView): TemplateResult {
  const failed = feedback.errorAt('leave');
  return html`
    <span class="chip">Room <b>${view.code}</b></span>
    ${button('Leave room', (event) => dialogOf(event).showModal(), { kind: 'quiet' })}
    <dialog class="panel" aria-labelledby="leave-title" aria-describedby="leave-effect">
      <div class="stack">
        <h2 id="leave-title">Leave this room?</h2>
        <p id="leave-effect" class="muted">${effectOfLeaving(view)}</p>
        ${errorAt(feedback, 'leave')}
        <div class="actions">
          ${button('Stay', (event) => dialogOf(event).close())}
          ${
            failed
              ? button('Leave on this device', () => room.forget(), { kind: 'danger' })
              : button('Leave', () => feedback.run('leave', () => room.leave()), {
                  kind: 'danger',
                  off: feedback.isBusy('leave'),
                })
          }
        </div>
      </div>
    </dialog>
  `;
}

function back(session: Session): unknown {
  const { page, room } = session;
  if (page === 'intro' || room.seat) return nothing;
  return button(html`${BACK} Back`, () => session.go(page === 'host' || page === 'join' ? 'play' : 'intro'), {
    kind: 'quiet',
  });
}

function banner({ room, invite }: Session): unknown {
  if (!room.view) return nothing;
  if (room.offline)
    return html`<p class="banner" role="alert">The game server cannot be reached. Reconnecting…</p>`;
  if (!invite || invite === room.view.code || room.view.phase !== 'lobby') return nothing;
  return html`<p class="banner">
    You have a seat in this room. Leave it to accept the invite to ${invite}.
  </p>`;
}

export const header = (session?: Session): TemplateResult => html`
  <div class="header" part="header">
    <p class="brand">
      ${CLAPPER} <span>Movie in <b>Three Clues</b></span>
    </p>
    ${session && (session.room.view ? leaving(session, session.room.view) : back(session))}
  </div>
  ${session && banner(session)}
`;
