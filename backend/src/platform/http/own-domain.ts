import type { IncomingMessage } from 'node:http';

declare module 'node:http' {
  interface IncomingMessage {
    /** Set if the request came to a page's own domain. */
    domainPageId?: string;
  }
}

/** A page's own domain serves no other page. */
export const mayReach = ({ domainPageId }: IncomingMessage, pageId: string) =>
  domainPageId === undefined || domainPageId === pageId;
