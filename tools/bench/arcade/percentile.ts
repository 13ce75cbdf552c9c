/** By nearest rank, to two decimals. */
export const percentile = (values: number[], share: number): number =>
  Number(values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!.toFixed(2));
