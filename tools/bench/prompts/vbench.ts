import { THING_WORDS } from '../../../src/library/generated/catalog.ts';
import { loadThing } from '../../../src/library/load.ts';
import type { Screen, Screening, Seen } from './cinema.ts';
import { readLabels } from './labels.ts';
import type { Tally } from './tally.ts';

export interface VBenchRow {
  prompt_en: string;
  auxiliary_info?: {
    object_class?: { object: string };
    multiple_objects?: { object: string };
    color?: { color: string };
    spatial_relationship?: {
      spatial_relationship: { object_a: string; object_b: string; relationship: string };
    };
    scene?: unknown;
  };
}

/** The figure in view that is this very object. A stand-in does not count. */
function find({ screenplay, seen }: Screening, object: string): Seen | undefined {
  const role = screenplay.cast.find(
    ({ thing, match }) => match !== 'stand-in' && (thing === object || THING_WORDS[thing]?.includes(object)),
  );
  return seen.find(({ thing }) => thing === role?.thing);
}

/** A colour shows only on a thing that has a coat to take it. */
async function isColored(screening: Screening, object: string, color: string): Promise<boolean> {
  const { cast, shots } = screening.screenplay;
  const thing = find(screening, object)?.thing;
  const isTinted = shots[0]!.figures.some(
    ({ role, tint }) => tint && cast[role]!.thing === thing && cast[role]!.color === color,
  );
  return isTinted && Boolean((await loadThing(thing!)).coat?.length);
}

/** Where `a` is from `b` on screen, by the axis along which their centres lie further apart. */
function sideOf({ rect: a }: Seen, { rect: b }: Seen): string {
  const across = a.x + a.width / 2 - (b.x + b.width / 2);
  const down = a.y + a.height / 2 - (b.y + b.height / 2);
  if (Math.abs(across) > Math.abs(down)) return across < 0 ? 'left' : 'right';
  return down < 0 ? 'top' : 'bottom';
}

export async function judgeVBench(rows: VBenchRow[], screen: Screen, tally: Tally): Promise<void> {
  const worldsFor = await readLabels('scenes');
  for (const { prompt_en: prompt, auxiliary_info: expected = {} } of rows) {
    const {
      object_class: one,
      multiple_objects: two,
      color,
      spatial_relationship: spatial,
      scene,
    } = expected;
    if (!(one ?? two ?? color ?? spatial ?? scene)) continue;
    const screening = await screen(prompt);
    const { world } = screening.screenplay;
    const note = `${prompt}: ${screening.seen.map(({ thing }) => thing).join(', ')} in ${world}`;
    if (one) tally.judge('VBench object', Boolean(find(screening, one.object)), note);
    if (two)
      tally.judge(
        'VBench two objects',
        two.object.split(' and ').every((object) => find(screening, object)),
        note,
      );
    if (color)
      tally.judge(
        'VBench colour',
        await isColored(screening, prompt.split(`${color.color} `)[1]!, color.color),
        note,
      );
    if (spatial) {
      const { object_a: first, object_b: second, relationship } = spatial.spatial_relationship;
      const [a, b] = [find(screening, first), find(screening, second)];
      tally.judge('VBench spatial relation', Boolean(a && b && relationship.includes(sideOf(a, b))), note);
    }
    const fitting = scene ? worldsFor(prompt)?.[0] : undefined;
    if (fitting) tally.judge('VBench scene, a fitting world (model-labelled)', fitting.includes(world), note);
  }
}
