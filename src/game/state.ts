/** The steps that the AI panel shows while a clip is made, with the bar's percentage at each. */
export const STAGES = [
  ['tokenizing', 12],
  ['latent', 32],
  ['diffusion', 52],
  ['upscaling', 74],
  ['compositing', 92],
] as const;

export type Stage = 'idle' | (typeof STAGES)[number][0] | 'rendered';

/** What the AI panel shows. */
export interface AiState {
  /** Whether a clip is being generated. */
  active: boolean;
  stage: Stage;
  /** From 0 to 100. */
  progress: number;
  seed: number;
  tokens: readonly string[];
  /** 0 until the clip has been drawn. */
  frames: number;
}

/** What a player has earned. */
export interface Progress {
  score: number;
  clips: number;
  streak: number;
  challengeIndex: number;
  /** Whether the last prompt won its challenge. */
  matchedLast: boolean;
}

export interface State extends Progress {
  prompt: string;
  /** The world of the clip on screen. */
  style: string;
  /** The name of the object last picked in this clip. */
  selectedObject: string | null;
  ai: AiState;
}

/** What `getGameState()` returns. */
export interface GameState extends State {
  /** The current challenge's title. */
  challenge: string;
  playing: boolean;
  /** Seconds into the loop. */
  videoTime: number;
  objectCount: number;
}

export type GameStatePatch = Partial<Omit<GameState, 'ai'> & { ai: Partial<AiState> }>;

export const NO_PROGRESS: Progress = { score: 0, clips: 0, streak: 1, challengeIndex: 0, matchedLast: false };

export const INITIAL_STATE: State = {
  ...NO_PROGRESS,
  prompt: '',
  style: 'space',
  selectedObject: null,
  ai: { active: false, stage: 'idle', progress: 0, seed: 0, tokens: [], frames: 0 },
};
