import { parse as parseHost } from 'tldts';
import { isAppScheme, schemeOf } from '@domain/page/address';
import { withoutMarks } from '@domain/text';

const BARE = /^([^\s@,;:/]+@)?((?:[\p{L}\p{N}-]+\.)+\p{L}{2,})(:\d+)?([/?#]\S*)?$/u;
const PRIVATE_SUFFIX = /\.(example|test|invalid|local|localhost|internal|lan|home)$/i;

/** 2 for an address with a scheme, 1 for a bare host or e-mail address, and else 0. Bare digits could be anything. */
export function addressScore(written: string): number {
  const text = withoutMarks(written.slice(0, 300));
  if (/^(https?:\/\/|mailto:|tel:|sms:)/i.test(text)) return 2;
  // With a capital it is a label, as in "Spotify:".
  if (/^[a-z-]+:\S+$/.test(text) && isAppScheme(schemeOf(text) ?? '')) return 2;
  // "Node.js" and "notes.txt" have no real suffix.
  const host = BARE.exec(text)?.[2];
  return host && (PRIVATE_SUFFIX.test(host) || parseHost(host).isIcann) ? 1 : 0;
}
