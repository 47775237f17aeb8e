import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { OwnerMail } from '@backend/access/owner-mail';
import { PageReader } from '@backend/pages/page-reader';
import { PublishedPages } from '@backend/pages/published-pages';
import { identityIn } from '@backend/platform/data-format';
import { inTransaction } from '@backend/platform/database';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Mailer } from '@backend/platform/mail/mailer';
import type { ReleaseBlock } from '@domain/blocks/kinds/release';
import { msg } from '@domain/messages/audience.generated';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { releasedOn } from '@domain/page/public-view';
import { subscribersIn } from '../subscribers/subscriber';
import { Dispatch } from './dispatch';
import { latestLegalLine, mailingsIn, newMailing, UNDER_WAY } from './mailing';

/** Once a release is out and has a service, makes the mailing for those who asked. Each is forgotten as it is sent. */
@Injectable()
export class ReleaseMails {
  constructor(
    private readonly db: Db,
    private readonly pages: PublishedPages,
    private readonly reader: PageReader,
    private readonly dispatch: Dispatch,
    private readonly owners: OwnerMail,
    jobs: Jobs,
    mailer: Mailer,
  ) {
    const due = () => subscribersIn(db).distinct('pageId', { status: 'waiting' });
    if (mailer.isOn) jobs.forDuePages('announce-releases', 10_000, due, (pageId) => this.announce(pageId));
  }

  private async announce(pageId: string): Promise<void> {
    const page = await this.pages.byId(pageId);
    if (!page) return;
    for (const formId of await subscribersIn(this.db).distinct('blockId', { pageId, status: 'waiting' })) {
      const release = releasedOn(page, formId);
      if (!release) continue;
      if (release.services.length === 0) {
        await this.askForService(pageId, release);
        continue;
      }
      if (await mailingsIn(this.db).findOne({ pageId, formId, isForRelease: true, status: UNDER_WAY })) continue;

      const words = noticeWords(page.view.language);
      const mailing = newMailing(randomUUID(), pageId, {
        subject: words.releaseIsOut({ title: release.title }),
        text: words.youAskedToBeTold,
        blockIds: [formId],
        formId,
        legalLine: await latestLegalLine(this.db, pageId),
        allowsReplies: false,
      });
      const due = { ...mailing, isForRelease: true, status: 'scheduled', sendAt: new Date() } as const;
      const mayHaveGoneOut = await this.cameOutBeforeRestore(pageId, formId);
      await inTransaction(this.db, async (session) => {
        await mailingsIn(this.db).insertOne(due, { session });
        if (!mayHaveGoneOut) await this.dispatch.schedule(due, due.sendAt, session);
      });
      if (mayHaveGoneOut) await this.dispatch.stop(due, 'restore');
    }
  }

  private async askForService(pageId: string, { id: blockId, title }: ReleaseBlock): Promise<void> {
    const untold = { status: 'waiting' as const, pageId, blockId, isHeldUp: { $exists: false } };
    const paragraphs = [msg.releaseHeldUp(), this.owners.linkTo(pageId, 'builder')];
    await inTransaction(this.db, async (session) => {
      const { modifiedCount } = await subscribersIn(this.db).updateMany(
        untold,
        { $set: { isHeldUp: true } },
        { session },
      );
      if (modifiedCount > 0)
        await this.owners.tell(pageId, msg.releaseHeldUpSubject({ title }), paragraphs, { session });
    });
  }

  /** Its mail may then have gone out after the backup was made. */
  private async cameOutBeforeRestore(pageId: string, blockId: string): Promise<boolean> {
    const block = (await this.reader.current(pageId)).blocks.items.find(({ id }) => id === blockId);
    if (block?.kind !== 'release') return false;
    const restoredAt = Number((await identityIn(this.db).findOne())?.restoredAt ?? 0);
    return [block.releaseAt, block.updatedAt].every((time) => !time || Date.parse(time) < restoredAt);
  }
}
