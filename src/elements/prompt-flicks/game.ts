import type { ReactiveElement } from 'lit';
import { tokensOf } from '../../director/words.ts';
import { CLASSIC, type Challenge } from '../../game/challenges.ts';
import type { Take } from '../../game/prompt.ts';
import { bonusFor, pointsFor, reduce, type Action } from '../../game/reducer.ts';
import { isSameTake, reelOf } from '../../game/reel.ts';
import { INITIAL_STATE, STAGES, type AiState, type State } from '../../game/state.ts';
import type { ClipElement } from '../clip/clip.ts';
import { loaded } from '../shared/loaded.ts';
import { emit, type ChallengeComplete, type ClipRendered } from './events.ts';

const STAGE_MS = 180;

/** Hears each generation once, however many times it was asked for. */
export interface GameListener {
  started(take: Take): void;
  /** The page's events wait for this, so that they find the HUD showing what they say. */
  scored(clip: ClipRendered, win?: ChallengeComplete): Promise<void>;
  failed(error: unknown, take: Take): void;
}

/** Joins the rules to the clip: it holds the state, and puts clips on screen one at a time. */
export class Game {
  state = INITIAL_STATE;
  challenges = CLASSIC;
  reel: readonly Take[] = [];
  /** Settles once a saved game is in place, so that no clip is scored on top of the wrong one. */
  restore?: () => Promise<unknown>;

  private queue?: Promise<unknown>;
  private newest?: { take: Take; result?: Promise<ClipRendered> };

  constructor(
    private readonly host: ReactiveElement,
    private readonly clip: ClipElement,
    private readonly listener: GameListener,
  ) {
    clip.addEventListener('ready', () => this.dispatch({ type: 'shown', clip: clip.screenplay! }));
    clip.addEventListener('object-selected', (event) => {
      this.patch({ selectedObject: (event as CustomEvent<{ name: string }>).detail.name });
    });
  }

  get challenge(): Challenge {
    return this.challenges[this.state.challengeIndex]!;
  }

  /** The clip on screen, or the opening one that is on its way. */
  get take(): Take {
    const { prompt, seed } = this.clip.screenplay ?? { ...this.state, ...this.state.ai };
    return { prompt, seed };
  }

  /** The prompt that will be on screen when all that has been asked for is done. */
  get finalPrompt(): string {
    return this.newest?.take.prompt ?? this.state.prompt;
  }

  dispatch(action: Action): void {
    this.state = reduce(this.state, action);
    this.host.requestUpdate();
  }

  patch(patch: Partial<Omit<State, 'ai'>>, ai?: Partial<AiState>): void {
    this.dispatch({ type: 'patched', patch, ai });
  }

  /** A new set starts at its first challenge; the score and streak stay. */
  useChallenges(challenges: readonly Challenge[]): void {
    // A framework may pass an equal list on each of its renders.
    if (JSON.stringify(challenges) === JSON.stringify(this.challenges)) return;
    this.challenges = challenges;
    this.patch({ challengeIndex: 0 });
  }

  keep(take: Take): void {
    this.reel = reelOf([take, ...this.reel]);
    this.host.requestUpdate();
  }

  /** Shows a clip that scores nothing. Until something has been drawn, it waits for the viewport. */
  async show(take: Take): Promise<void> {
    const { prompt, seed } = take;
    if (!this.queue && !this.clip.screenplay) {
      Object.assign(this.clip, { prompt, seed });
      return this.patch({ prompt }, { seed, tokens: tokensOf(prompt) });
    }
    const request = (this.newest = { take });
    await this.enqueue(request, async () => {
      if (this.newest !== request && !this.newest?.result) return;
      const production = await this.clip.prepare(prompt, { seed });
      // The clip reports its own failure to draw.
      const isShown = await this.clip.present(production).catch(() => false);
      if (isShown) this.dispatch({ type: 'shown', clip: production.screenplay });
    });
  }

  /** Makes and scores a clip. Asking again for the one that is being made gives that same one. */
  generate(take: Take, instant: boolean): Promise<ClipRendered> {
    if (this.newest?.result && isSameTake(this.newest.take, take)) return this.newest.result;
    const request: Game['newest'] = (this.newest = { take });
    return (request.result = this.enqueue(request, () => this.film(take, instant)));
  }

  private enqueue<Result>(request: object, task: () => Promise<Result>): Promise<Result> {
    const result = Promise.resolve(this.queue)
      .then(task)
      .finally(() => {
        if (this.newest === request) this.newest = undefined;
      });
    // The caller hears of a failure; the next task only needs this one to be over.
    this.queue = result.catch(() => {});
    return result;
  }

  private async film(take: Take, instant: boolean): Promise<ClipRendered> {
    const { prompt, seed } = take;
    const before = this.state.ai;
    this.patch({}, { active: true, seed, tokens: tokensOf(prompt), frames: 0 });
    this.listener.started(take);
    let isPresenting = false;
    try {
      const [production, { hasKeywords }] = await this.staged(
        Promise.all([
          this.clip.prepare(prompt, { seed }),
          loaded(import('../../director/keywords.ts')),
          this.restore?.(),
        ]),
        instant ? 0 : STAGE_MS,
      );
      isPresenting = true;
      await this.clip.present(production);
      this.patch({}, { active: false });
      this.dispatch({ type: 'shown', clip: production.screenplay });
      this.keep(take);
      return await this.score(hasKeywords(prompt, this.challenge.keywords));
    } catch (error) {
      this.patch({}, before);
      if (this.clip.screenplay) this.dispatch({ type: 'shown', clip: this.clip.screenplay });
      if (!isPresenting) this.listener.failed(error, take);
      throw error;
    }
  }

  /** Steps the panel through its stages while `work` runs behind them. */
  private async staged<Result>(work: Promise<Result>, stageMs: number): Promise<Result> {
    const steps = async (): Promise<void> => {
      for (const [stage, progress] of STAGES) {
        this.patch({}, { stage, progress });
        if (stageMs) await new Promise((resolve) => setTimeout(resolve, stageMs));
      }
    };
    await Promise.allSettled([work, steps()]);
    return work;
  }

  private async score(matched: boolean): Promise<ClipRendered> {
    const { title } = this.challenge;
    const bonus = bonusFor(this.state.streak);
    this.dispatch({ type: 'scored', matched, challengeCount: this.challenges.length });
    const { prompt, style, score, clips, streak, ai } = this.state;
    const { seed, frames } = ai;
    const points = pointsFor(prompt);
    const detail = {
      prompt,
      seed,
      style,
      tokens: [...ai.tokens],
      frames,
      points,
      score,
      clips,
      streak,
      matched,
    };
    const win = { challenge: title, next: this.challenge.title, bonus, score, streak };
    await this.listener.scored(detail, matched ? win : undefined);
    emit(this.host, 'clip-rendered', detail);
    if (matched) emit(this.host, 'challenge-complete', win);
    return detail;
  }
}
