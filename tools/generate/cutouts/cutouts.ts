import { shardOf, SHARD_COUNT, type Cutout } from '../../../src/library/cutouts/cutout.ts';
import { listOf, pairsOf } from '../../../src/library/vocabulary/lists.ts';
import type { Senses } from '../../../src/library/vocabulary/senses.ts';
import { cached, packageFile, readJson } from '../cache.ts';
import { writeGenerated } from '../output.ts';
import { LEFT_OUT, NAMES, READINGS } from './names.ts';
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

interface Emoji {
  /** As the director's scanner leaves it: without variation selectors or joiners. */
  text: string;
  icon?: string;
  label: string;
  subgroup: string;
}

async function readEmoji(): Promise<Emoji[]> {
  const [all, { subgroups }, icons] = await Promise.all([
    readJson<{ emoji: string; hexcode: string; label: string; subgroup?: number }[]>(
      packageFile('emojibase-data/en/data.json'),
    ),
    readJson<{ subgroups: Record<number, string> }>(packageFile('emojibase-data/meta/groups.json')),
    readJson<Record<string, string>>(packageFile('@iconify-json/fluent-emoji-flat/chars.json')),
  ]);
  return all.map(({ emoji, hexcode, label, subgroup = -1 }) => ({
    text: emoji.replace(/[\p{M}\p{Cf}]/gu, ''),
    icon: [hexcode, `${hexcode}-fe0f`, hexcode.replaceAll('-FE0F', '')]
      .map((code) => icons[code.toLowerCase()])
      .find(Boolean),
    label: label.toLowerCase(),
    subgroup: subgroups[subgroup] ?? '',
  }));
}

type Reliefs = Record<string, Pick<Cutout, 'coat' | 'layers'>>;

function traceIcons(names: string[]): Promise<Reliefs> {
  const sources = ['./svg.ts', './layers.ts', '../../../src/library/cutouts/cutout.ts'].map(
    (path) => new URL(path, import.meta.url),
  );
  return cached('cutouts', [ICONS, ...sources], names, async () => {
    const [{ patchesOf }, { reliefOf }] = await Promise.all([import('./svg.ts'), import('./layers.ts')]);
    const { icons } = await readJson<{ icons: Record<string, { body: string }> }>(ICONS);
    return Object.fromEntries(names.map((name) => [name, reliefOf(patchesOf(icons[name]!.body))]));
  });
}

async function writeShards(cutouts: [name: string, cutout: Cutout][]): Promise<void> {
  const numbers = Array.from({ length: SHARD_COUNT }, (_, shard) => shard);
  const type = "import type { Cutout } from '../../cutouts/cutout.ts';";
  await Promise.all(
    numbers.map((shard) => {
      const json = JSON.stringify(Object.fromEntries(cutouts.filter(([name]) => shardOf(name) === shard)));
      return writeGenerated(
        `cutouts/cutouts-${shard}.ts`,
        `${type}\nexport default JSON.parse('${json}') as Record<string, Cutout>;`,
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
  const readings = new Map(pairsOf(READINGS));
  const emoji = await readEmoji();
  const chosen = emoji.flatMap(({ icon, subgroup }) => {
    if (!icon || readings.has(icon) || LEFT_OUT.test(icon)) return [];
    const words = Object.hasOwn(NAMES, icon) ? listOf(NAMES[icon]!) : [icon.replaceAll('-', ' ')];
    const traits = traitsOf(words[0]!, subgroup);
    // A longer name would only cost bytes: nobody types "face with hand over mouth".
    return traits && words[0]!.split(' ').length <= 4 ? { icon, words, traits, subgroup } : [];
  });
  const reliefs = await traceIcons(chosen.map(({ icon }) => icon));
  const unmodelled = chosen.filter(({ words }) => !modelled(words[0]!) && !isPlace(words[0]!));
  await writeShards(
    unmodelled.map(({ icon, words, traits }) => [words[0]!, { ...traits, ...reliefs[icon]! }]),
  );

  const spelt = emoji.flatMap(({ text, icon = '', label, subgroup }) => {
    const person =
      /^(person|family)/.test(subgroup) && !/^(person-with|person-in)/.test(icon)
        ? /^(old )?(man|woman|boy|girl|baby|child|person|family)\b/.exec(label)?.[0]
        : undefined;
    const role =
      subgroup === 'person-role' || subgroup === 'person-fantasy'
        ? label.replace(/^(wo)?man /, '')
        : undefined;
    const words =
      readings.get(icon) ?? chosen.find((entry) => entry.icon === icon)?.words[0] ?? role ?? person;
    return words ? [[text, words]] : [];
  });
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
      isDecoration: isDecoration(subgroup),
    }));
}
