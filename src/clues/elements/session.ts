import { DailyClient } from './client/daily-client.ts';
import { Feedback } from './client/feedback.ts';
import { RoomClient } from './client/room-client.ts';

/** The screens of a player who has no seat. */
export type Page = 'intro' | 'play' | 'host' | 'join' | 'daily';

/** Everything that the screens show and do, for one server. */
export class Session {
  page: Page = 'intro';
  /** The code of the invite link that the page was opened with. */
  invite = '';
  readonly room: RoomClient;
  readonly daily: DailyClient;
  readonly feedback: Feedback;

  constructor(
    readonly server: URL,
    readonly changed: () => void,
  ) {
    this.room = new RoomClient(server, changed);
    this.daily = new DailyClient(server, changed);
    this.feedback = new Feedback(changed);
  }

  go(page: Page): void {
    this.page = page;
    this.room.lost = null;
    this.changed();
    this.refreshDaily();
  }

  /** Catches up with another tab, or with a new day. */
  refreshDaily(): void {
    if (this.page === 'daily') void this.feedback.run('daily', () => this.daily.refresh());
  }

  /** Names what is on screen. When it changes, old errors go and the focus moves on. */
  get screen(): string {
    const { seat, view, lost } = this.room;
    if (view) return `${view.phase} ${view.match} ${view.round?.number} ${view.round?.solved}`;
    if (seat) return 'connecting';
    if (lost) return 'lost';
    const daily = this.daily.view;
    return this.page === 'daily' ? `daily ${daily?.day} ${!daily?.outcome}` : this.page;
  }
}
