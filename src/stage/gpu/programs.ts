import type { Context } from './context.ts';
import { Program } from './program.ts';
import { Texture } from './texture.ts';

/** A context's programs. Materials with one source share one, which goes when the last of them does. */
export class Programs {
  private readonly bySource = new Map<string, { program: Program; users: number }>();
  /** For a sampler that has no picture. A browser warns of one that has nothing at all. */
  private readonly blank = new Texture({ width: 1, height: 1, data: new Uint8Array(4) });

  constructor(private readonly context: Context) {}

  take(source: string): Program {
    const entry = this.bySource.get(source) ?? {
      program: new Program(this.context, source, this.blank),
      users: 0,
    };
    this.bySource.set(source, entry);
    entry.users++;
    return entry.program;
  }

  giveBack(source: string): void {
    const entry = this.bySource.get(source)!;
    if (--entry.users > 0) return;
    entry.program.dispose();
    this.bySource.delete(source);
  }
}
