export const code = (text?: string): string => (text ? `\`${text.replace(/\s+/g, ' ')}\`` : '');

const row = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;

/** A table under a heading, without any column that is empty. With no rows it is nothing. */
export function table(title: string, headings: string[], rows: string[][]): string {
  if (!rows.length) return '';
  const used = (cells: string[]): string[] => cells.filter((_, column) => rows.some((each) => each[column]));
  const lines = [headings, headings.map(() => '-'), ...rows].map((cells) => row(used(cells)));
  return `${title}\n\n${lines.join('\n')}`;
}
