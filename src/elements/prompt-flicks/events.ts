/** Score, clips and streak are the values after the clip. */
export interface ClipRendered {
  prompt: string;
  seed: number;
  /** The world's name. */
  style: string;
  tokens: string[];
  frames: number;
  /** What the prompt earned, without any challenge bonus. */
  points: number;
  score: number;
  clips: number;
  streak: number;
  matched: boolean;
}

export interface ChallengeComplete {
  /** The title of the challenge that was won. */
  challenge: string;
  /** The title of the one that starts now. */
  next: string;
  bonus: number;
  score: number;
  streak: number;
}

export interface GameEventDetails {
  ready: Record<string, never>;
  'clip-rendered': ClipRendered;
  'object-selected': { name: string; label: string };
  'challenge-complete': ChallengeComplete;
  'clip-error': { code: string; message: string };
}

/** The signature that gives a listener for one of the game's events its `detail`'s type. */
export type TypedListeners<Host> = <Type extends keyof GameEventDetails>(
  type: Type,
  listener: (this: Host, event: CustomEvent<GameEventDetails[Type]>) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;
