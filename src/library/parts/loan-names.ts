/** What one modelled thing can lend to another. A part is named for both: a wolf has a 'horse body' and 'bat ears'. */
export const LOANS = [
  'body',
  'neck',
  'legs',
  'coat',
  'ears',
  'horns',
  'nose',
  'eyes',
  'tail',
  'wings',
  'shell',
  'arms',
  'claws',
  'flippers',
  'fins',
  'tentacles',
  'spines',
  'pouch',
  'hood',
  'crest',
  'tusks',
  'teeth',
  'tongue',
  'whiskers',
] as const;

export type Loan = (typeof LOANS)[number];

/** The lender and the loan in a part's name, if it has that form. */
export function loanIn(name: string): [lender: string, loan: Loan] | undefined {
  const loan = LOANS.find((each) => name.endsWith(` ${each}`));
  return loan && [name.slice(0, -loan.length - 1), loan];
}
