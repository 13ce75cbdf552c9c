type Covering =
  | 'wrap'
  | 'tie'
  | 'unwrap'
  | 'untie'
  | 'drape'
  | 'cap'
  | 'liftLid'
  | 'putLid'
  | 'smear'
  | 'top'
  | 'dunk'
  | 'stamp'
  | 'letter';
type Reshaping =
  | 'dissolve'
  | 'pulp'
  | 'peel'
  | 'crack'
  | 'unroll'
  | 'upend'
  | 'prop'
  | 'shed'
  | 'scoop'
  | 'driveIn'
  | 'comeOut'
  | 'holdTo';
type Missile = 'draw' | 'lodge' | 'skim' | 'smash' | 'knock' | 'bolt' | 'giveWay';
type Machinery = 'getUnder' | 'hoist' | 'unload' | 'runOver';

/** A way of handling a thing that leaves something to show for it. The rules in `implied/handling` choose it. */
export type Work = Covering | Reshaping | Missile | Machinery;
