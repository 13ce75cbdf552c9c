import { isLiving } from '../cast/scene.ts';
import { middle, span, sum, X, Y, Z, type Group } from './group.ts';
import { boxOf, centerAt } from './room.ts';

/** Wider than deep, but not so wide that a phone must stand far back. */
const WIDTH_TO_DEPTH = 1.5;
/** Up to this many, each must be seen whole; more are a crowd, which may stand close. */
const FEW = 7;

interface Member {
  group: Group;
  width: number;
  height: number;
  depth: number;
}

function rowsOf(members: Member[]): Member[][] {
  const count = members.length;
  const slimness = sum(members.map(({ width }) => width)) / sum(members.map(({ depth }) => depth));
  const rowsToFit = Math.round(Math.sqrt((count * slimness) / WIDTH_TO_DEPTH));
  const rowCount =
    count < 3 ? 1 : Math.min(Math.max(2, rowsToFit), Math.ceil(count / 3) + Number(count === 3));
  // Rounded, so that members of about one size keep the order that they were named in.
  const bulk = ({ width, height }: Member): number => Math.round(Math.log2(width * height ** 2));
  const largestFirst = members.toSorted((a, b) => bulk(b) - bulk(a));
  const edge = (row: number): number => Math.floor((row * count) / rowCount);
  return Array.from({ length: rowCount }, (_, row) => {
    const chosen = largestFirst.slice(edge(row), edge(row + 1));
    return members.filter((member) => chosen.includes(member));
  });
}

/** Turns whoever stands on the right of a few toward the rest, in the space that it had. */
export function turnInward(group: Group): void {
  if (group.length < 2 || group.length > FEW) return;
  const whole = boxOf(group);
  for (const piece of group) {
    const box = boxOf([piece]);
    const looksOut = piece.yaw > 0 && middle(box, X) - middle(whole, X) > span(whole, X) * 0.1;
    if (!looksOut || !isLiving(piece.actor) || piece.loads.length > 0) continue;
    piece.yaw *= -1;
    centerAt([piece], middle(box, X), middle(box, Z));
  }
}

/** Arranges groups as for a photograph: the largest at the back, each row seen through the gaps of the next. */
export function huddle(groups: readonly Group[]): Group {
  if (groups.length < 2) return groups.flat();
  const members = groups.map((group): Member => {
    const box = boxOf(group);
    return { group, width: span(box, X), height: span(box, Y), depth: span(box, Z) };
  });
  const rows = rowsOf(members);
  const meanWidth = sum(members.map(({ width }) => width)) / members.length;
  const hidesMuch = rows.length > 1 && groups.flat().length <= FEW;
  const gap = meanWidth * (hidesMuch ? 0.55 : 0.12);
  let front = 0;
  rows.forEach((row, index) => {
    const depth = Math.max(...row.map((member) => member.depth));
    const stagger = row.length === rows[index - 1]?.length ? ((index % 2) * (meanWidth + gap)) / 2 : 0;
    let left = stagger - (sum(row.map(({ width }) => width)) + gap * (row.length - 1)) / 2;
    for (const { group, width } of row) {
      centerAt(group, left + width / 2, front + depth / 2);
      left += width + gap;
    }
    front += depth * 1.08;
  });
  return groups.flat();
}
