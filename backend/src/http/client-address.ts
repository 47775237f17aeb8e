import type { IncomingMessage } from 'node:http';

/** Each trusted proxy adds the address that it saw. Whatever stands before those is the client's own claim. */
export function clientAddress({ headers, socket }: IncomingMessage, trustedProxies: number): string {
  const forwarded =
    trustedProxies > 0
      ? String(headers['x-forwarded-for'] ?? '')
          .split(/[\s,]+/)
          .filter(Boolean)
      : [];
  return forwarded.at(-trustedProxies) ?? forwarded[0] ?? socket.remoteAddress ?? '';
}
