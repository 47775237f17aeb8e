import { invalidField, oneOf, text } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import { splitAddresses } from '@domain/page/address';
import { spotifyOnTheWeb } from '@domain/page/players';
import { parseMoment } from '@domain/page/schedule';
import { parseWebAddress } from '@domain/page/social-link';
import { invalid, withContext } from '@domain/refusal';
import { quoted } from '@domain/text';
import type { BlockBase, Kind } from '../kind';
import { servicesOf } from '../parts';
import { listOf, optionalUpload, parseDescription, parseTitle } from '../rules';

const MAX_SERVICES = 14;

export const COVER_SIZES = ['compact', 'large'] as const;

export interface ReleaseBlock extends BlockBase<'release'> {
  title: string;
  description: string;
  pictureId: string | null;
  size: (typeof COVER_SIZES)[number];
  /** Its web address on each service. */
  services: string[];
  /** Like `2030-03-01T00:00:00.000Z`. Until then it counts down, and keeps its services to itself. */
  releaseAt: string | null;
}

export const RELEASE: Kind<ReleaseBlock> = {
  noun: msg.nounRelease,
  rank: 20,
  help: `title is required, and so is services, a list of up to ${MAX_SERVICES} web addresses, unless it has a releaseAt. size, of the square cover, is compact or large.`,
  defaults: { title: '', description: '', pictureId: null, size: 'compact', services: [], releaseAt: null },
  rules: {
    title: parseTitle,
    description: parseDescription,
    pictureId: optionalUpload,
    size: oneOf(COVER_SIZES),
    services: parseServices,
    releaseAt: parseReleaseAt,
  },
  uploads: { pictureId: 'picture' },
  settle(block) {
    if (block.services.length === 0 && !block.releaseAt) throw invalid('services_required', msg.servicesRequired());
    return block;
  },
  hasResults: ({ releaseAt }) => releaseAt !== null,
  nameOf: ({ title }) => title,
  targetsOf: (release) => [
    ...(release.releaseAt ? [{ id: release.id, title: release.title, url: '' }] : []),
    ...servicesOf(release).map(({ id, title, url }) => ({ id, title: `${release.title} · ${title}`, url })),
  ],
  shownAt(block, { now }) {
    if (!block.releaseAt) return block;
    return now < Date.parse(block.releaseAt) ? { ...block, services: [] } : { ...block, releaseAt: null };
  },
  turningPoints: ({ releaseAt }) => (releaseAt ? [{ start: releaseAt, timezone: 'UTC' }] : []),
};

function parseReleaseAt(value: unknown, name: string): string | null {
  if (value === null || value === '') return null;
  if (!/:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/.test(text(value, name))) throw invalidField(msg.mustBeInstant({ name }));
  return new Date(parseMoment(value as string, name, 'UTC')).toISOString();
}

function parseServices(value: unknown, name: string): string[] {
  const typed = listOf(value, name, 10 * MAX_SERVICES).map((item, index) => text(item, `${name}[${index}]`));
  const addresses = typed
    .flatMap(splitAddresses)
    .map((address) => withContext(quoted(address, 40), () => parseWebAddress(spotifyOnTheWeb(address))));
  const services = [...new Set(addresses)];
  if (services.length > MAX_SERVICES) throw invalid('services_too_many', msg.tooManyServices({ max: MAX_SERVICES }));
  return services;
}
