import type { Part, Thing } from '../model.ts';

/** What a person is modelled holding, such as a chef's pan: all that is on the left hand but the hand itself. */
export const ownToolOf = ({ category, parts }: Thing): Part[] =>
  category === 'person' ? parts.filter(({ bone }) => bone === 'handL').slice(1) : [];
