import type { ShortLink } from '../short-links/short-link';

export interface ShortLinkView extends ShortLink {
  /** What to share. Its QR code adds `?utm_source=qr`. */
  shortUrl: string;
  /** It leads to a host that this site has banned, so it leads nowhere. */
  isBanned: boolean;
}

export interface ShortLinkList {
  /** Newest first. */
  items: ShortLinkView[];
}

export interface ShortLinkImport {
  added: number;
  /** The page has these already, with the same address. */
  known: number;
  skipped: number;
  /** The first 20 of those. */
  problems: { line: number; reason: string }[];
}
