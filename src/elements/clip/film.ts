import { direct } from '../../director/direct.ts';
import { produce, type Production } from '../../library/kit.ts';

export const film = async (prompt: string, seed?: number): Promise<Production> =>
  produce(await direct(prompt, { seed }));
