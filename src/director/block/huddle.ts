import { boxOf, centerAt, span, X, Y, Z, type Group } from './group.ts';

/** Wider than deep, but not so wide that a phone must stand far back. */
const WIDTH_TO_DEPTH = 1.7;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * Arranges groups as for a photograph: the tallest at the back, and each row looking through the gaps of
 * the one in front. Within a row they keep the order that they came in.
 */
export function huddle(groups: readonly Group[]): Group {
  if (groups.length < 2) return groups.flat();
  const boxes = new Map(groups.map((group) => [group, boxOf(group)]));
  const along =
    (axis: 0 | 1 | 2) =>
    (group: Group): number =>
      span(boxes.get(group)!, axis);
  const [widthOf, heightOf, depthOf] = [along(X), along(Y), along(Z)];
  const meanWidth = sum(groups.map(widthOf)) / groups.length;
  const rowsToFit = Math.round(
    Math.sqrt((groups.length ** 2 * meanWidth) / sum(groups.map(depthOf)) / WIDTH_TO_DEPTH),
  );
  const rowCount = groups.length < 3 ? 1 : Math.min(Math.max(2, rowsToFit), Math.ceil(groups.length / 2));
  const gap = meanWidth * (rowCount === 1 ? 0.12 : groups.length < 8 ? 0.45 : 0.2);
  const byHeight = groups.toSorted((a, b) => Math.round((heightOf(b) - heightOf(a)) * 2));
  let front = 0;
  let countBehind = 0;
  for (let index = 0; index < rowCount; index++) {
    const [first, last] = [index, index + 1].map((edge) => Math.floor((edge * groups.length) / rowCount));
    const row = byHeight.slice(first, last).sort((a, b) => groups.indexOf(a) - groups.indexOf(b));
    const depth = Math.max(...row.map(depthOf));
    const stagger = row.length === countBehind ? (index % 2) * ((meanWidth + gap) / 2) : 0;
    let left = stagger - (sum(row.map(widthOf)) + gap * (row.length - 1)) / 2;
    for (const group of row) {
      centerAt(group, left + widthOf(group) / 2, front + depth / 2);
      left += widthOf(group) + gap;
    }
    front += depth * 1.08;
    countBehind = row.length;
  }
  return groups.flat();
}
