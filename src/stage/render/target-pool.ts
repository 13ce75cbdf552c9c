import { WebGLRenderTarget, type RenderTargetOptions } from 'three';

/** Render targets of the last few sizes, since elements of different sizes take turns on one stage. */
export class TargetPool {
  /** The most recently used first. */
  private readonly targets: WebGLRenderTarget[] = [];

  constructor(
    private readonly options: RenderTargetOptions = {},
    private readonly capacity = 4,
  ) {}

  ofSize(width: number, height: number): WebGLRenderTarget {
    const { targets } = this;
    let index = 0;
    while (index < targets.length && (targets[index]!.width !== width || targets[index]!.height !== height))
      index++;
    if (index === this.capacity) targets[--index]!.setSize(width, height);
    const target = targets[index] ?? new WebGLRenderTarget(width, height, this.options);
    for (; index > 0; index--) targets[index] = targets[index - 1]!;
    return (targets[0] = target);
  }

  dispose(): void {
    for (const target of this.targets.splice(0)) target.dispose();
  }
}
