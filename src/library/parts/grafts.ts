import type { Graft } from './graft.ts';

type Grafts = Promise<Record<string, Graft>>;

/** The stock parts, in the order in which they are added: what lies on the skin comes before what would get in its way. */
export const GRAFT_SETS = [
  async (): Grafts => (await import('./limbs.ts')).LEGS,
  async (): Grafts => (await import('./markings.ts')).MARKINGS,
  async (): Grafts => (await import('./head.ts')).HEAD_PARTS,
  async (): Grafts => (await import('./tails.ts')).TAILS,
  async (): Grafts => (await import('./wings.ts')).WINGS,
  async (): Grafts => (await import('./trunk.ts')).TRUNK_PARTS,
  async (): Grafts => ({ claws: (await import('./feet.ts')).claws }),
];
