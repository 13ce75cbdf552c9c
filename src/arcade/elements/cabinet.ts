import type { ReactiveController } from 'lit';
import { explain } from '../../elements/clip/failure.ts';
import { fire } from '../../elements/clip/fire.ts';
import { Viewport } from '../../projector/viewport.ts';
import { FlicksError } from '../../screenplay/error.ts';
import { createEngine } from '../engines/create.ts';
import type { Engine } from '../engines/engine.ts';
import { rulesEngine } from '../engines/rules.ts';
import type { Tick } from '../engines/state-manager.ts';
import { changedRules } from '../rules/game.ts';
import { TICK_MS } from '../rules/grid.ts';
import type { ArcadeHost } from './host.ts';
import { keepBest } from './best-score.ts';
import { Display } from './display.ts';
import { Game } from './game.ts';
import { QWERTY, readKeyNames } from './input/key-names.ts';
import type { Options } from './options.ts';
import { readOptions } from './options.ts';
import type { Cue } from './speaker.ts';
import { Speaker } from './speaker.ts';

const codeOf = (error: Error) => (error instanceof FlicksError ? error.code : 'engine-failed');

/** Runs the element's game: its engine, its frames, its sound and the events that it fires. */
export class Cabinet implements ReactiveController {
  options: Options;
  game: Game;
  best = 0;
  /** Why the cast and the world are not on show. */
  artError?: FlicksError;
  keyNames = QWERTY;
  readonly display = new Display();
  readonly speaker = new Speaker();
  /** The codes of the problems that the player has closed. */
  private readonly dismissed = new Set<string>();
  private engine: Engine = rulesEngine;
  private viewport?: Viewport;
  /** The window that the element was last in. */
  private view?: Window | null;
  private frameRequest?: number;
  private lastFrame?: number;
  private wasVisible = false;

  constructor(private readonly host: ArcadeHost) {
    this.options = readOptions(host);
    this.game = new Game(this.options.setup, this.engine);
    host.addController(this);
  }

  hostConnected(): void {
    this.best = keepBest(this.best);
    this.viewport = new Viewport(this.display.board.canvas, () => this.look());
    this.replaceEngine();
    this.view = this.host.ownerDocument.defaultView;
    this.view?.addEventListener('gamepadconnected', this.wake);
    void readKeyNames().then((names) => {
      this.keyNames = names;
      this.host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.pause();
    this.view?.removeEventListener('gamepadconnected', this.wake);
    this.view?.cancelAnimationFrame(this.frameRequest ?? 0);
    this.viewport?.dispose();
    this.viewport = this.frameRequest = undefined;
    this.wasVisible = false;
    this.engine.close?.();
    this.speaker.close();
  }

  hostUpdated(): void {
    this.wake();
  }

  /** Reads the element's properties again. A new prompt, seed, design or number of players is a new game. */
  configure(engineChanged: boolean): void {
    const old = this.options;
    this.options = readOptions(this.host);
    for (const error of this.options.errors) {
      if (!old.errors.some(({ message }) => message === error.message)) this.report(error);
    }
    if (engineChanged) this.replaceEngine();
    if (JSON.stringify(old.setup) !== JSON.stringify(this.options.setup)) this.reset();
    this.look();
  }

  play(): void {
    if (this.game.phase === 'over') this.reset();
    if (this.artError) this.display.undress();
    if (!this.host.muted) this.speaker.wake();
    this.game.phase = 'playing';
    this.game.loop.retry();
    this.game.controls.clear();
    this.lastFrame = undefined;
    this.dress();
    this.host.requestUpdate();
  }

  pause(): void {
    if (this.game.phase !== 'playing') return;
    this.game.phase = 'paused';
    this.game.controls.clear();
    this.host.requestUpdate();
  }

  reset(): void {
    this.game = new Game(this.options.setup, this.engine);
    this.host.requestUpdate();
  }

  /** Hides this kind of problem, until the engine changes or the game stops for it. */
  dismiss(error: Error): void {
    this.dismissed.add(codeOf(error));
    this.host.focus();
    this.host.requestUpdate();
  }

  isDismissed(error: Error): boolean {
    return this.dismissed.has(codeOf(error));
  }

  /** Asks for a frame. More follow for as long as anything moves or a gamepad could be pressed. */
  readonly wake = (): void => {
    if (this.viewport?.visible)
      this.frameRequest ??= this.view?.requestAnimationFrame((now) => this.frame(now));
  };

  private look(): void {
    const visible = this.viewport?.visible ?? false;
    if (this.wasVisible && !visible) this.pause();
    this.wasVisible = visible;
    if (visible) this.dress();
    this.wake();
  }

  private dress(): void {
    const settle = (error?: FlicksError) => {
      this.artError = error;
      if (error) this.report(error);
      this.host.requestUpdate();
    };
    this.display.dress(this.options.setup).then(
      (dressed) => dressed && settle(),
      (error: unknown) => settle(explain(error)),
    );
  }

  private replaceEngine(): void {
    const { endpoint, model, apiKey } = this.host;
    this.dismissed.clear();
    this.engine.close?.();
    this.engine = createEngine(this.options.engine, {
      endpoint: endpoint ?? '',
      model: model || undefined,
      apiKey,
    });
    this.game.swap(this.engine);
  }

  private frame(now: number): void {
    const { game, host } = this;
    const focused = host.matches(':focus-within');
    const { trouble } = game.loop;
    const wasEnding = game.isEnding;
    this.frameRequest = undefined;
    if (focused && game.controls.poll(this.view!)) {
      if (game.phase === 'playing') this.pause();
      else host.play();
      return this.wake();
    }

    const tick = game.run(now - (this.lastFrame ?? now));
    this.lastFrame = now;
    this.display.draw(game, this.options, this.viewport!, host.inspect);
    if (game.phase === 'playing' || game.isEnding || (focused && game.controls.hasGamepad)) this.wake();

    if (tick) this.react(tick);
    if (game.loop.trouble !== trouble) this.noteTrouble(trouble);
    const isWaiting = game.phase === 'playing' && game.loop.waitedMs(game.time) > TICK_MS;
    if (tick || isWaiting || wasEnding !== game.isEnding) host.requestUpdate();
  }

  private noteTrouble(earlier?: Error): void {
    const { trouble, gaveUp } = this.game.loop;
    if (gaveUp) {
      this.dismissed.clear();
      this.pause();
    }
    if (trouble && trouble.message !== earlier?.message) this.report(trouble);
    this.host.requestUpdate();
  }

  private react(tick: Tick): void {
    const { game, host, options } = this;
    const { score, wave, rules } = tick.state;
    const changed = changedRules(tick.before.rules, rules);
    const cues: Cue[] = tick.changes.map(({ type }) => type);
    if (host.inspect) game.renderer.inspector.watch(tick, game.time);
    // A dream that cannot be drawn leaves the last one up.
    if (options.dream !== 'off') this.display.dreamOf(game).catch(() => {});
    if (options.engine === 'llm') game.countsForBest = false;
    if (game.countsForBest && score > tick.before.score) {
      game.isRecord ||= score > this.best;
      this.best = Math.max(this.best, keepBest(score));
    }
    if (changed.length > 0) {
      cues.push('rules-changed');
      fire(host, 'rules-changed', { rules: { ...rules }, changed, wave, tick: tick.state.tick });
    }
    if (game.phase === 'over') {
      const { prompt, seed, players } = game.setup;
      cues.push('game-over');
      fire(host, 'game-over', {
        score,
        best: this.best,
        wave,
        ticks: tick.state.tick,
        engine: options.engine,
        players,
        prompt,
        seed,
      });
    }
    if (!host.muted && host.isConnected) this.speaker.play(cues);
  }

  private report(error: Error): void {
    fire(this.host, 'arcade-error', { code: codeOf(error), message: error.message });
  }
}
