// Matrices are row-major. These loops are most of a tick, so they allocate nothing.

/** `addProduct` works on this many rows of its input at once, and needs a whole number of such blocks. */
export const BLOCK = 4;

/** Adds `input` times `matrix` to `output`. Eight sums at a time stay in registers, which halves the reads. */
export function addProduct(
  output: Float32Array,
  input: Float32Array,
  matrix: Float32Array,
  columns: number,
): Float32Array {
  const depth = matrix.length / columns;
  for (let row = 0; row * depth < input.length; row += BLOCK) {
    for (let column = 0; column < columns; column += 2) {
      // prettier-ignore
      let a0 = 0, a1 = 0, b0 = 0, b1 = 0, c0 = 0, c1 = 0, d0 = 0, d1 = 0;
      for (let at = row * depth, weight = column; weight < matrix.length; at++, weight += columns) {
        const left = matrix[weight]!;
        const right = matrix[weight + 1]!;
        const a = input[at]!;
        const b = input[at + depth]!;
        const c = input[at + 2 * depth]!;
        const d = input[at + 3 * depth]!;
        a0 += a * left;
        a1 += a * right;
        b0 += b * left;
        b1 += b * right;
        c0 += c * left;
        c1 += c * right;
        d0 += d * left;
        d1 += d * right;
      }
      addPair(output, row * columns + column, a0, a1);
      addPair(output, (row + 1) * columns + column, b0, b1);
      addPair(output, (row + 2) * columns + column, c0, c1);
      addPair(output, (row + 3) * columns + column, d0, d1);
    }
  }
  return output;
}

function addPair(output: Float32Array, at: number, left: number, right: number) {
  output[at]! += left;
  output[at + 1]! += right;
}

export function addRow(output: Float32Array, matrix: Float32Array, row: number): void {
  const { length } = output;
  for (let column = 0; column < length; column++) output[column]! += matrix[row * length + column]!;
}

/** Turns the scores from `start` to `end` into shares, in place, and returns the place of the highest. */
export function softmax(scores: Float32Array, start: number, end: number): number {
  let best = start;
  for (let at = start; at < end; at++) if (scores[at]! > scores[best]!) best = at;
  const highest = scores[best]!;
  let total = 0;
  for (let at = start; at < end; at++) total += scores[at] = Math.exp(scores[at]! - highest);
  for (let at = start; at < end; at++) scores[at]! /= total;
  return best;
}
