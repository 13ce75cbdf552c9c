import type { Thread } from '../../../projector/thread.ts';
import { startThread } from '../../../projector/thread.ts';
import { FlicksError } from '../../../screenplay/error.ts';
import type { Action, State } from '../../rules/state.ts';
import type { Answer, Engine } from '../engine.ts';
import type { Model } from './model.ts';
import source from './neural-thread.ts?thread';

/** The shipped transformer, in a worker that starts on the first step. */
export class NeuralEngine implements Engine {
  private thread?: Promise<Thread<{ step: Model }>>;

  async step(state: State, actions: Action[]): Promise<Answer> {
    this.thread ??= startThread(source);
    const { service } = await this.thread.catch((cause: unknown) => {
      this.thread = undefined;
      throw new FlicksError('load-failed', 'The model did not load. Check your connection.', { cause });
    });
    return service.step(state, actions);
  }

  close(): void {
    this.thread?.then(
      (thread) => thread.stop(),
      () => {},
    );
  }
}
