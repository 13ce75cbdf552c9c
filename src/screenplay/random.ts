/** A 32-bit FNV-1a hash of the text's UTF-16 units. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** The four-digit seed that a prompt gets when none is given. */
export const seedOf = (prompt: string): number => 1000 + (hashText(prompt) % 9000);

/** Repeatable randomness. Each `purpose` is a stream of its own, so one user's draws never shift another's. */
export class Random {
  private state: number;

  constructor(seed: number, purpose = '') {
    this.state = hashText(`${seed}/${purpose}`);
  }

  /** In [0, 1). */
  next(): number {
    // A Weyl sequence through MurmurHash3's finaliser.
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** A whole number in [0, count). */
  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** One of `items`, which must not be empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }
}
