import type { ReactiveController } from 'lit';
import type { GameState, GameStatePatch } from '../../game/state.ts';

interface DebugApi {
  getGameState(): GameState;
  setGameState(patch: GameStatePatch): void;
}

/** Keeps `getGameState` and `setGameState` on `window` while the element is in the page with `debug`. */
export class DebugGlobals implements ReactiveController {
  private readonly api: DebugApi = {
    getGameState: () => this.host.getGameState(),
    setGameState: (patch) => this.host.setGameState(patch),
  };

  constructor(private readonly host: HTMLElement & DebugApi & { debug: boolean }) {}

  hostConnected(): void {
    this.hostUpdated();
  }

  hostDisconnected(): void {
    this.hostUpdated();
  }

  hostUpdated(): void {
    const globals = window as Partial<DebugApi>;
    if (this.host.debug && this.host.isConnected) {
      Object.assign(globals, this.api);
    } else if (globals.getGameState === this.api.getGameState) {
      delete globals.getGameState;
      delete globals.setGameState;
    }
  }
}
