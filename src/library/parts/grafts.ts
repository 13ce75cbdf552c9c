/** The stock parts, in the order in which they are added: what lies on the skin comes before what would get in its way. */
export const GRAFT_SETS = [
  async () => (await import('./limbs.ts')).LEGS,
  async () => (await import('./markings.ts')).MARKINGS,
  async () => (await import('./head.ts')).HEAD_PARTS,
  async () => (await import('./tails.ts')).TAILS,
  async () => (await import('./wings.ts')).WINGS,
  async () => (await import('./trunk.ts')).TRUNK_PARTS,
  async () => ({ claws: (await import('./feet.ts')).claws }),
];
