import { bodiesOf } from './bodies.ts';
import type { Cell } from './grid.ts';
import type { Field } from './state.ts';

/** The cells that hold something in one field that is missing, or different, in the other. */
export function departures(one: Field, other: Field): Cell[] {
  const contents = (field: Field) => bodiesOf(field).map((body) => JSON.stringify(body));
  const onlyIn = (field: Field, reference: string[]) =>
    bodiesOf(field).filter((body) => !reference.includes(JSON.stringify(body)));
  return [...onlyIn(one, contents(other)), ...onlyIn(other, contents(one))].map(({ x, y }) => ({ x, y }));
}
