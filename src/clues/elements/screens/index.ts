import type { TemplateResult } from 'lit';
import type { Page, Session } from '../session.ts';
import { daily } from './daily.ts';
import { connecting, hostForm, joinForm, lostSeat, playMenu } from './entry.ts';
import { intro } from './intro.ts';
import { lobby } from './lobby.ts';
import { results } from './results.ts';
import { reveal, round } from './round.ts';

const PAGES: Record<Page, (session: Session) => TemplateResult> = {
  intro,
  play: playMenu,
  host: hostForm,
  join: joinForm,
  daily,
};

const PHASES = { lobby, round, reveal, results };

export function screenOf(session: Session): TemplateResult {
  const { view, seat, lost } = session.room;
  if (view) return PHASES[view.phase](session, view);
  if (seat) return connecting(session, seat.code);
  return lost ? lostSeat(session, lost) : PAGES[session.page](session);
}
