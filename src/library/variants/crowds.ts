import { MAX_THINGS_IN_A_SHOT } from '../../screenplay/limits.ts';
import type { Screenplay, Shot } from '../../screenplay/screenplay.ts';
import { modelKey } from '../../screenplay/variant.ts';

/** How many looks each role can have, when the crowds of every shot take turns at its spare draw calls. */
function looksAfforded({ cast, shots }: Screenplay): number[] {
  const counts = cast.map(() => 1);
  const rolesIn = shots.map(({ figures }) => [...new Set(figures.map(({ role }) => role))]);
  const modelsOf = (role: number): string[] =>
    Array.from({ length: counts[role]! }, (_, take) => modelKey(cast[role]!, { take }));
  const hasRoom = (roles: number[]): boolean => new Set(roles.flatMap(modelsOf)).size < MAX_THINGS_IN_A_SHOT;
  const most = Math.max(0, ...cast.map(({ variant }) => variant?.others?.length ?? 0));
  for (let other = 0; other < most; other++) {
    for (const [role, { variant }] of cast.entries()) {
      const fits = rolesIn.every((roles) => !roles.includes(role) || hasRoom(roles));
      if (variant?.others?.[other] && fits) counts[role]!++;
    }
  }
  return counts;
}

/** Deals each crowd's looks out among its figures, in the same order in every shot. */
export function varyCrowds(screenplay: Screenplay): Screenplay {
  const counts = looksAfforded(screenplay);
  const deal = (shot: Shot): Shot => {
    const dealt = counts.map(() => 0);
    const figures = shot.figures.map((figure) => {
      const take = dealt[figure.role]!++ % counts[figure.role]!;
      return take > 0 ? { ...figure, take } : figure;
    });
    return { ...shot, figures };
  };
  return { ...screenplay, shots: screenplay.shots.map(deal) };
}
