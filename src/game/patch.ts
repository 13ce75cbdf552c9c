import { FlicksError } from '../screenplay/error.ts';
import type { Challenge } from './challenges.ts';
import { cleanPrompt } from './prompt.ts';
import { STAGES, type AiState, type GameState, type GameStatePatch } from './state.ts';

type Rule = readonly [expected: string, accepts: (value: unknown) => boolean];

const isText = (value: unknown): boolean => typeof value === 'string';
const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const whole = (low: number, high?: number): Rule => [
  `a whole number from ${low} ${high === undefined ? 'up' : `to ${high}`}`,
  (value) =>
    Number.isSafeInteger(value) && (value as number) >= low && (value as number) <= (high ?? Infinity),
];
const oneOf = (values: readonly unknown[]): Rule => [
  `one of ${JSON.stringify(values)}`,
  (value) => values.includes(value),
];

const TEXT: Rule = ['a string', isText];
const FLAG = oneOf([true, false]);
const COUNT = whole(0);

const AI_RULES: Record<keyof AiState, Rule> = {
  active: FLAG,
  stage: oneOf(['idle', ...STAGES.map(([stage]) => stage), 'rendered']),
  progress: whole(0, 100),
  seed: COUNT,
  tokens: ['a list of strings', (value) => Array.isArray(value) && value.every(isText)],
  frames: COUNT,
};

const rulesFor = (challenges: readonly Challenge[]): Record<keyof GameState, Rule> => ({
  score: COUNT,
  clips: COUNT,
  streak: whole(1),
  challengeIndex: whole(0, challenges.length - 1),
  challenge: oneOf(challenges.map(({ title }) => title)),
  matchedLast: FLAG,
  prompt: TEXT,
  style: TEXT,
  selectedObject: ['a string or null', (value) => value === null || isText(value)],
  playing: FLAG,
  videoTime: ['a number of seconds from 0 up', (value) => Number.isFinite(value) && (value as number) >= 0],
  objectCount: COUNT,
  ai: ['an object', isObject],
});

function refuse(problem: string): never {
  throw new FlicksError('bad-state', `setGameState: ${problem}. Nothing was changed.`);
}

/** A copy of the fields that are set, each of which has passed its rule. */
function checked(fields: object, rules: Record<string, Rule>, prefix = ''): GameStatePatch {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!Object.hasOwn(rules, name))
      refuse(`"${prefix}${name}" is not one of ${Object.keys(rules).join(', ')}`);
    const [expected, accepts] = rules[name]!;
    if (!accepts(value)) refuse(`"${prefix}${name}" must be ${expected}`);
  }
  return Object.fromEntries(entries);
}

/**
 * Checks a whole `setGameState` patch before any of it is applied. What `getGameState` returned is always
 * a valid patch, so the fields that only report (`objectCount`, `ai.active`) are accepted and left out.
 */
export function parsePatch(
  input: unknown,
  challenges: readonly Challenge[],
  currentIndex: number,
): Omit<GameStatePatch, 'challenge' | 'objectCount'> {
  if (!isObject(input)) refuse('the patch must be an object, such as { score: 100 }');
  const { challenge, ...patch } = checked(input, rulesFor(challenges));
  delete patch.objectCount;
  if (patch.ai) {
    patch.ai = structuredClone(checked(patch.ai, AI_RULES, 'ai.') as Partial<AiState>);
    delete patch.ai.active;
  }
  if (patch.prompt !== undefined) patch.prompt = cleanPrompt(patch.prompt);
  // Given both a title and an index, the one that differs from the game's is the one that was edited.
  const isIndexKept = (patch.challengeIndex ?? currentIndex) === currentIndex;
  if (challenge !== undefined && isIndexKept && challenge !== challenges[currentIndex]?.title) {
    patch.challengeIndex = challenges.findIndex(({ title }) => title === challenge);
  }
  return patch;
}
