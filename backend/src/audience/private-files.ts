import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { PageReader } from '@backend/pages/page-reader';
import { Pictures } from '@backend/pages/pictures/pictures';
import { PublishedPages } from '@backend/pages/published-pages';
import { asFile } from '@backend/visitors/public-page/as-file';
import { blockIn } from '@domain/page/public-view';
import type { Consent } from './subscribers/subscriber';

/** Hands a PDF to someone who has signed up or paid for it. */
@Injectable()
export class PrivateFiles {
  constructor(
    private readonly reader: PageReader,
    private readonly pictures: Pictures,
    private readonly pages: PublishedPages,
  ) {}

  /** The file that a sign-up was promised. If that was deleted, as a wrong one may be, the one that its form offers now. */
  async forSignup({
    pageId,
    blockId,
    fileId,
  }: Pick<Consent, 'pageId' | 'blockId' | 'fileId'>): Promise<Consent['fileId']> {
    if (!fileId || (await this.pictures.fileOf(fileId))) return fileId;
    const page = await this.pages.byId(pageId);
    return page && blockIn(page, 'signup', blockId)?.fileId;
  }

  /** False if it is gone. Its page need not be published, but a blocked one gives nothing out. */
  async send(fileId: string, title: string, reply: FastifyReply): Promise<boolean> {
    const file = await this.pictures.fileOf(fileId);
    if (!file || (await this.reader.find(file.metadata.pageId))?.page.isBlocked !== false) return false;
    await asFile(reply, title, 'pdf')
      .headers({ 'content-length': file.length, 'cache-control': 'no-store' })
      .send(this.pictures.open(fileId));
    return true;
  }
}
