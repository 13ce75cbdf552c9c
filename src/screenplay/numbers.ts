/** For `JSON.stringify`: keeps four decimals, which is finer than any picture shows. */
export const shortened = (_: string, value: unknown): unknown =>
  typeof value === 'number' && !Number.isInteger(value) ? Math.round(value * 1e4) / 1e4 : value;
