import { nameInOrder } from '../language/names';
import { pageWords } from '../messages/page-words.generated';
import { platformAt, platformOf, type PlatformId } from '../page/platforms';
import { tryUrl } from '../page/url';
import type { Target } from './kind';

// The parts of a block that are counted apart. The public page uses this file, so it imports no field rules.

export const BLOCK_ID = /^[\w-]{1,64}$/;
/** A block's or social link's id, or a part's, like `single:spotify`. */
export const TARGET_ID = /^[\w-]{1,64}(:[\w-]{1,32})?$/;

export const partId = (block: { id: string }, part: string) => `${block.id}:${part}`;
export const blockIdOf = (targetId: string) => targetId.replace(/:.*/, '');

/** The id of its form's element, for a link to lead to. */
export const formAnchor = (block: { id: string }) => `form-${block.id}`;

export const calendarId = (block: { id: string }, date: { id: string }) => partId(block, `${date.id}-calendar`);

/** Numbers a name that is among `taken`, and adds the result to them. */
export function uniqueIn(taken: Set<string>, name: string): string {
  let unique = name;
  for (let count = 2; taken.has(unique); count++) unique = `${name}-${count}`;
  taken.add(unique);
  return unique;
}

/** A service is counted under its own name, so a corrected address keeps its clicks. */
export function servicesOf(release: { id: string; services: string[] }): (Target & { platform?: PlatformId })[] {
  const taken = new Set<string>();
  return release.services.map((url) => {
    const platform = platformAt(url);
    const site = tryUrl(url)?.hostname.replace(/^www\./, '') || url.replace(/:.*/, '');
    const id = partId(release, uniqueIn(taken, platform ?? site.replace(/\W/g, '-').slice(0, 28)));
    return { id, url, platform, title: platform ? platformOf(platform).label : site };
  });
}

export const fullNameOf = (card: Record<'givenName' | 'familyName' | 'organization', string>) =>
  nameInOrder(card.givenName, card.familyName) || card.organization;

/** What someone agrees to by using a sign-up form, or by asking to hear of a release. */
export function consentOf(
  block: { kind: 'release' } | { kind: 'signup'; consent: string },
  { language, displayName: name }: { language: string; displayName: string },
): string {
  const words = pageWords(language);
  return block.kind === 'release' ? words.reminderConsent({ name }) : block.consent || words.consent({ name });
}
