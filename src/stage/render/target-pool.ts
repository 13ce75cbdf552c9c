import { Target, type TargetKind } from '../gpu/target.ts';

/** Targets of the last few sizes, since elements of different sizes take turns on one stage. */
export class TargetPool {
  /** The most recently used first. */
  private readonly targets: Target[] = [];

  constructor(
    private readonly kind: TargetKind,
    private readonly capacity = 4,
  ) {}

  ofSize(width: number, height: number): Target {
    const { targets } = this;
    let index = 0;
    while (index < targets.length && (targets[index]!.width !== width || targets[index]!.height !== height))
      index++;
    if (index === this.capacity) {
      targets.pop()!.dispose();
      index--;
    }
    const target = targets[index] ?? new Target(this.kind, width, height);
    for (; index > 0; index--) targets[index] = targets[index - 1]!;
    return (targets[0] = target);
  }

  dispose(): void {
    for (const target of this.targets.splice(0)) target.dispose();
  }
}
