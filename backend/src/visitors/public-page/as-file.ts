import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import type { FileType } from './in-app-browser';

const TYPES = { pdf: 'application/pdf', vcf: 'text/vcard; charset=utf-8', ics: 'text/calendar; charset=utf-8' };

/** A PDF opens in the browser's viewer. It gets no Content-Security-Policy, under which Safari's shows nothing. */
export function asFile(reply: FastifyReply, title: string, suffix: FileType): FastifyReply {
  const name = title.replace(/[/\\]/g, '-').replace(new RegExp(`(\\.${suffix})?$`, 'i'), `.${suffix}`);
  const disposition = contentDisposition(name, { type: suffix === 'pdf' ? 'inline' : 'attachment' });
  return reply
    .type(TYPES[suffix])
    .headers({ 'content-disposition': disposition, 'cache-control': 'no-cache', 'x-robots-tag': 'noindex' });
}
