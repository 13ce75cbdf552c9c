/** A number in [0, 1) that no player can predict. */
export const secretChance = (): number => crypto.getRandomValues(new Uint32Array(1))[0]! / 2 ** 32;
