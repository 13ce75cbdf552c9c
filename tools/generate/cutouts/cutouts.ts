import { shardOf, SHARD_COUNT, type Cutout } from '../../../src/library/cutouts/cutout.ts';
import type { Senses } from '../../../src/library/vocabulary/senses.ts';
import { cached, packageFile, readJson } from '../cache.ts';
import { writeGenerated } from '../output.ts';
import { readEmoji } from './emoji.ts';
import { LETTER_STROKES } from './letters.ts';
import { namesOf } from './names/names.ts';
import { readingOf } from './readings.ts';
import type { Patch } from './svg.ts';
import { isDecoration, traitsOf } from './traits.ts';

const ICONS = packageFile('@iconify-json/fluent-emoji-flat/icons.json');

/** A cut-out as the vocabulary needs to know it. */
export interface CutoutWords {
  /** The library's name for it: that of the modelled thing, where one answers to the same word. */
  thing: string;
  words: string[];
  category: Cutout['category'];
  isDecoration: boolean;
}

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string; hFlip?: boolean }>;
}

type Reliefs = Record<string, Pick<Cutout, 'coat' | 'layers'>>;

function traceIcons(names: string[]): Promise<Reliefs> {
  const sources = ['./svg.ts', './layers.ts', './letters.ts', '../../../src/library/cutouts/cutout.ts'].map(
    (path) => new URL(path, import.meta.url),
  );
  return cached('cutouts', [ICONS, ...sources], names, async () => {
    const [{ patchesOf, strokePatch }, { reliefOf }] = await Promise.all([
      import('./svg.ts'),
      import('./layers.ts'),
    ]);
    const { icons, aliases } = await readJson<IconSet>(ICONS);
    const artworkOf = (name: string): Patch[] => {
      if (name in LETTER_STROKES) return [strokePatch(...LETTER_STROKES[name]!)];
      const { parent = name, hFlip } = aliases[name] ?? {};
      return patchesOf(`<g transform="${hFlip ? 'matrix(-1 0 0 1 32 0)' : ''}">${icons[parent]!.body}</g>`);
    };
    return Object.fromEntries(names.map((name) => [name, reliefOf(artworkOf(name))]));
  });
}

async function writeShards(
  cutouts: [name: string, cutout: Cutout][],
  replaced: [name: string, model: string][],
): Promise<void> {
  const entries = [...cutouts, ...replaced];
  const numbers = Array.from({ length: SHARD_COUNT }, (_, shard) => shard);
  const type = "import type { Cutout } from '../../cutouts/cutout.ts';";
  await Promise.all(
    numbers.map((shard) => {
      const json = JSON.stringify(Object.fromEntries(entries.filter(([name]) => shardOf(name) === shard)));
      return writeGenerated(
        `cutouts/cutouts-${shard}.ts`,
        `${type}\nexport default JSON.parse(${JSON.stringify(json)}) as Record<string, Cutout | string>;`,
      );
    }),
  );
  const loaders = numbers.map((shard) => `  () => import('./cutouts-${shard}.ts'),\n`).join('');
  await writeGenerated('cutouts/shards.ts', `export const CUTOUT_SHARDS = [\n${loaders}];`);
  await writeGenerated(
    'cutouts/names.ts',
    `export const CUTOUT_NAMES: readonly string[] = ${JSON.stringify(cutouts.map(([name]) => name).sort())};`,
  );
}

/**
 * Traces Fluent Emoji Flat into cut-outs, and writes down what each emoji is read as. An emoji that the
 * `written` vocabulary already has a model or a world for needs no cut-out.
 */
export async function generateCutouts(written: ReadonlyMap<string, Senses>): Promise<CutoutWords[]> {
  const modelled = (word: string): string | undefined => written.get(word)?.thing;
  const isPlace = (word: string): boolean => Boolean(written.get(word)?.place);
  const emoji = (await readEmoji()).map((entry) => ({ ...entry, words: namesOf(entry) }));
  const letters = Object.keys(LETTER_STROKES).map((icon) => ({
    icon,
    // "A letter I wrote" is not about the alphabet.
    words: [...(icon === 'letter i' ? [] : [icon]), `capital ${icon}`],
    subgroup: 'letter',
  }));
  const chosen = [...emoji, ...letters].flatMap(({ icon, words, subgroup }) =>
    icon && words ? { icon, words, subgroup, traits: traitsOf(words[0]!, subgroup) } : [],
  );
  const reliefs = await traceIcons(chosen.map(({ icon }) => icon));
  const unmodelled = chosen.filter(({ words }) => !modelled(words[0]!) && !isPlace(words[0]!));
  const replaced = chosen.flatMap(({ words: [name] }): [string, string][] => {
    const model = modelled(name!);
    return model && model !== name ? [[name!, model]] : [];
  });
  await writeShards(
    unmodelled.map(({ icon, words, traits }) => [words[0]!, { ...traits, ...reliefs[icon]! }]),
    replaced,
  );

  const spelt = emoji
    .filter(({ text }) => /^\p{Extended_Pictographic}/u.test(text.normalize('NFKD')))
    .map((entry) => [entry.text, entry.words?.[0] ?? readingOf(entry)]);
  await writeGenerated(
    'emoji.ts',
    `export const EMOJI_WORDS: Record<string, string> = ${JSON.stringify(Object.fromEntries(spelt))};`,
  );
  return chosen
    .filter(({ words }) => modelled(words[0]!) ?? !isPlace(words[0]!))
    .map(({ words, traits, subgroup }) => ({
      thing: modelled(words[0]!) ?? words[0]!,
      words,
      category: traits.category,
      isDecoration: isDecoration(words[0]!, subgroup),
    }));
}
