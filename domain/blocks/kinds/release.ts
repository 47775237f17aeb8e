import { oneOf, text } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import { splitAddresses } from '@domain/page/address';
import { spotifyOnTheWeb } from '@domain/page/players';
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
}

export const RELEASE: Kind<ReleaseBlock> = {
  noun: msg.nounRelease,
  rank: 20,
  help: `title and services, a list of up to ${MAX_SERVICES} web addresses, are required. size, of the square cover, is compact or large.`,
  defaults: { title: '', description: '', pictureId: null, size: 'compact', services: [] },
  rules: {
    title: parseTitle,
    description: parseDescription,
    pictureId: optionalUpload,
    size: oneOf(COVER_SIZES),
    services: parseServices,
  },
  uploads: { pictureId: 'picture' },
  nameOf: ({ title }) => title,
  targetsOf: (release) =>
    servicesOf(release).map(({ id, title, url }) => ({ id, title: `${release.title} · ${title}`, url })),
};

function parseServices(value: unknown, name: string): string[] {
  const typed = listOf(value, name, 10 * MAX_SERVICES).map((item, index) => text(item, `${name}[${index}]`));
  const addresses = typed
    .flatMap(splitAddresses)
    .map((address) => withContext(quoted(address, 40), () => parseWebAddress(spotifyOnTheWeb(address))));
  const services = [...new Set(addresses)];
  if (services.length === 0) throw invalid('services_required', msg.servicesRequired());
  if (services.length > MAX_SERVICES) throw invalid('services_too_many', msg.tooManyServices({ max: MAX_SERVICES }));
  return services;
}
