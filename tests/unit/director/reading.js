import { direct } from '../../../src/director/direct.ts';

/** The cast in a few words each: "3 red fox", "axolotl as lizard". */
export async function castOf(prompt) {
  const { cast } = await direct(prompt);
  return cast.map(({ count, color, thing, match, noun }) =>
    [count > 1 && count, color, match === 'stand-in' && `${noun} as`, thing].filter(Boolean).join(' '),
  );
}

export const worldOf = async (prompt) => (await direct(prompt)).world;

/** A shot, with each figure's `thing` filled in, and `figure(name)` to find the first of a kind. */
export async function shotOf(prompt, index = 0) {
  const { shots, cast } = await direct(prompt);
  const figures = shots[index].figures.map((figure) => ({ ...figure, thing: cast[figure.role].thing }));
  return { ...shots[index], figures, figure: (name) => figures.find(({ thing }) => thing === name) };
}
