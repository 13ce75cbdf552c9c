import type { ReactiveController, ReactiveElement } from 'lit';
import { readSavedGame, writeSavedGame, type SavedGame } from '../../game/saved-game.ts';
import { NO_PROGRESS, type Progress } from '../../game/state.ts';
import type { Game } from './game.ts';

/** Keeps the score and the reel in `localStorage`. Whatever is wrong with it, the game goes on. */
export class Autosave implements ReactiveController {
  /** Storage is blocked, full, or holds a later release's game. */
  isFailing = false;

  private readonly key: string;
  private saved: string;
  private view?: Window | null;

  /** @param before The game when the key was set. What the page has changed since then wins over storage. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly game: Game,
    name: string,
    before: Progress,
  ) {
    this.key = `prompt-flicks:${name}`;
    const edits = Object.entries(game.state).filter(
      ([field, value]) => typeof value !== 'object' && value !== before[field as keyof Progress],
    );
    this.saved = this.restore();
    game.patch(Object.fromEntries(edits));
    host.addController(this);
  }

  hostConnected(): void {
    this.view = this.host.ownerDocument.defaultView;
    this.view?.addEventListener('storage', this.onStorage);
  }

  hostDisconnected(): void {
    this.view?.removeEventListener('storage', this.onStorage);
  }

  hostUpdated(): void {
    const text = this.serialise();
    if (text === this.saved) return;
    this.saved = text;
    // Read first: a later release may have written from another tab.
    if (this.read()) this.touch((storage) => storage.setItem(this.key, text));
    this.host.requestUpdate();
  }

  /** A game under another key is another player's, so this one is cleared away for it. */
  stop(nextKey?: string): void {
    this.hostDisconnected();
    this.host.removeController(this);
    if (!nextKey) return;
    this.game.reel = [];
    this.game.patch(NO_PROGRESS);
  }

  /** Takes up another tab's game, so that neither tab undoes the other's. */
  private readonly onStorage = ({ key }: StorageEvent): void => {
    if (key === this.key) this.saved = this.restore();
  };

  private serialise(): string {
    return writeSavedGame({ progress: this.game.state, reel: this.game.reel });
  }

  /** Returns the game as it then stands, which is not written back until it changes. */
  private restore(): string {
    const { progress, reel } = this.read() ?? {};
    if (reel?.length) this.game.reel = reel;
    // The page may have changed its challenges since the game was saved.
    const challengeIndex = (progress ?? this.game.state).challengeIndex % this.game.challenges.length;
    this.game.patch({ ...progress, challengeIndex });
    return this.serialise();
  }

  /** Nothing when storage must not be written. */
  private read(): SavedGame | undefined {
    const saved = this.touch((storage) => readSavedGame(storage.getItem(this.key)));
    if (saved !== 'newer') return saved;
    this.isFailing = true;
    return undefined;
  }

  private touch<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      this.isFailing = false;
      return use(localStorage);
    } catch {
      this.isFailing = true;
      return undefined;
    }
  }
}
