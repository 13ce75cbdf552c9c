import { packageFile, readJson } from '../cache.ts';

/** Rude or unkind, or ordinary punctuation in a prompt: "Lego®". */
const LEFT_OUT = /^(middle finger|love hotel|biting lip|cigarette|kaaba|copyright|registered)$/;

/** The scanner reads these as text, or as part of the emoji before them, and the artwork has no nation's flag. */
const NEVER_ALONE = /^(skin-tone|hair-style|country-flag|subdivision-flag|)$/;

export interface Emoji {
  /** As the director's scanner leaves it: without variation selectors or joiners. */
  text: string;
  icon?: string;
  label: string;
  subgroup: string;
}

export async function readEmoji(): Promise<Emoji[]> {
  const [all, { subgroups }, listed] = await Promise.all([
    readJson<{ emoji: string; hexcode: string; label: string; subgroup?: number }[]>(
      packageFile('emojibase-data/en/data.json'),
    ),
    readJson<{ subgroups: Record<number, string> }>(packageFile('emojibase-data/meta/groups.json')),
    readJson<Record<string, string>>(packageFile('@iconify-json/fluent-emoji-flat/chars.json')),
  ]);
  // The package leaves out of its index the one icon that is another's mirror image.
  const icons: Record<string, string> = { ...listed, '1f449': 'backhand-index-pointing-right' };
  const emoji = all.map(({ emoji, hexcode, label, subgroup = -1 }) => ({
    text: emoji.replace(/[\p{M}\p{Cf}]/gu, ''),
    icon: [hexcode, `${hexcode}-fe0f`, hexcode.replaceAll('-FE0F', '')]
      .map((code) => icons[code.toLowerCase()])
      .find(Boolean),
    label: label.toLowerCase(),
    subgroup: subgroups[subgroup] ?? '',
  }));
  return emoji.filter(({ label, subgroup }) => !LEFT_OUT.test(label) && !NEVER_ALONE.test(subgroup));
}
