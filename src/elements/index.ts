import './prompt-flicks/index.ts';

export type { Challenge } from '../game/challenges.ts';
export type { GameState, GameStatePatch } from '../game/state.ts';
export type { ChallengeComplete, ClipRendered, GameEventDetails } from './prompt-flicks/events.ts';
export type { PromptFlicks } from './prompt-flicks/prompt-flicks.ts';
export type { Messages } from './text/locale.ts';
