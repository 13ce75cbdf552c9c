import { readShareLink } from '../../game/share-link.ts';
import type { Crew } from './crew.ts';

/** Shows the clip that a URL fragment names, if this is the game that it is meant for. */
export async function openShareLink({ host, game }: Crew, fragment: string): Promise<void> {
  const link = readShareLink(fragment);
  if (!link) return;
  const page = host.ownerDocument;
  const named = link.target ? page.getElementById(link.target) : null;
  if (host !== (named ?? page.querySelector(host.localName) ?? host)) return;
  // As any fragment would: a game far down a post is what the link was for.
  host.scrollIntoView({ block: 'nearest' });
  await game.show(link);
}
