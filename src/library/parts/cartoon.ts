import type { Thing } from '../model.ts';
import { broughtToLife } from './alive.ts';

/** A thing with a face and limbs. An animal keeps parts of its own, which takes far more code. */
export async function asCartoon(stock: Thing): Promise<Thing> {
  if (stock.plan === 'biped') return stock;
  const isAnimal = stock.category === 'animal' && stock.bones?.eyeL;
  return isAnimal ? (await import('./upright.ts')).upright(stock) : broughtToLife(stock);
}
