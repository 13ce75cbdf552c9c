import { parseSeed } from '../../elements/clip/seed.ts';
import { cleanPrompt } from '../../game/prompt.ts';
import { FlicksError } from '../../screenplay/error.ts';
import { seedOf } from '../../screenplay/random.ts';
import type { EngineName } from '../engines/engine.ts';
import { ENGINE_NAMES } from '../engines/engine.ts';
import type { ArtStyleName } from '../render/art-styles.ts';
import { ART_STYLES } from '../render/art-styles.ts';
import { readDesigns } from '../rules/design.ts';
import type { Setup } from '../rules/game.ts';
import type { ArcadeHost } from './host.ts';

const DEFAULT_PROMPT = 'pirate cat against robots in the snow';
export const DREAM_MODES = ['off', 'behind', 'only'] as const;
export const ART_STYLE_NAMES = Object.keys(ART_STYLES) as ArtStyleName[];

/** The element's attributes, made sense of. One that is bad is listed in `errors` and read as absent. */
export interface Options {
  setup: Setup;
  engine: EngineName;
  artStyle: ArtStyleName;
  dream: (typeof DREAM_MODES)[number];
  errors: FlicksError[];
}

/** The first of `choices` is the default. */
function oneOf<Choice extends string>(
  name: string,
  value: string | number | null | undefined,
  choices: readonly Choice[],
) {
  const asked = String(value ?? '')
    .trim()
    .toLowerCase();
  const choice = asked ? choices.find((choice) => choice === asked) : choices[0];
  if (choice) return choice;
  throw new FlicksError(
    `bad-${name}`,
    `"${name}" must be one of ${choices.join(', ')}, not "${asked.slice(0, 40)}".`,
  );
}

export function readOptions(element: ArcadeHost): Options {
  const errors: FlicksError[] = [];
  const attempt = <Value>(read: () => Value) => {
    try {
      return read();
    } catch (error) {
      errors.push(error as FlicksError);
    }
  };
  const choose = <Choice extends string>(...given: Parameters<typeof oneOf<Choice>>) =>
    attempt(() => oneOf(...given)) ?? given[2][0]!;
  const prompt = attempt(() => cleanPrompt(element.prompt ?? '')) || DEFAULT_PROMPT;
  return {
    setup: {
      prompt,
      seed: attempt(() => parseSeed(element.seed)) ?? seedOf(prompt),
      players: choose('players', element.players, ['1', '2']) === '2' ? 2 : 1,
      designs: attempt(() => readDesigns(element.design || [])) ?? [],
    },
    engine: choose('engine', element.engine, ENGINE_NAMES),
    artStyle: choose('art-style', element.artStyle, ART_STYLE_NAMES),
    dream: choose('dream', element.dream === '' ? 'behind' : element.dream, DREAM_MODES),
    errors,
  };
}
