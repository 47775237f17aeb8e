import { parseAddress } from '@domain/page/address';
import { MUSIC_SERVICES, platformAt } from '@domain/page/platforms';
import { tryParse } from '@domain/refusal';
import { problemWith } from '@frontend/lib/api';

export type Pasted =
  | { is: 'link'; url: string }
  /** One record on several services. */
  | { is: 'release'; services: string[] }
  /** Lines for import. */
  | { is: 'list'; text: string };

/** What the text in the field for adding stands for. It is refused if it holds no address. */
export function readPasted(text: string): Pasted {
  if (!problemWith(() => parseAddress(text))) return { is: 'link', url: parseAddress(text) };
  const words = text
    .trim()
    .split(/\s+/)
    .map((word) => word.replace(/[,;]$/, ''));
  const addresses = words.flatMap((word) => tryParse(() => parseAddress(word)) ?? []);
  if (addresses.length === 0) return { is: 'link', url: parseAddress(text) };
  const services = new Set(
    addresses.map(platformAt).filter((platform) => platform && MUSIC_SERVICES.includes(platform)),
  );
  if (services.size === words.length && words.length > 1) return { is: 'release', services: addresses };
  return { is: 'list', text: addresses.length === words.length ? words.join('\n') : text };
}
