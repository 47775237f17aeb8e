import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { PublishedPages } from '@backend/pages/published-pages';
import type { JobRun } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Mailer } from '@backend/platform/mail/mailer';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { blockIn } from '@domain/page/public-view';
import { addressed, Letters } from '../mailings/letters';
import { latestLegalLine } from '../mailings/mailing';
import { FILE_LINK_DAYS, SignedLinks } from '../signed-links';
import { subscribersIn } from './subscriber';
import { type Welcome, WELCOME } from './subscribers';

/** Greets whoever has confirmed, with the file that their form offered. */
@Injectable()
export class WelcomeMails {
  constructor(
    private readonly db: Db,
    private readonly pages: PublishedPages,
    private readonly letters: Letters,
    private readonly links: SignedLinks,
    private readonly mailer: Mailer,
    jobs: Jobs,
  ) {
    if (mailer.isOn) jobs.handle(WELCOME, (welcome, run) => this.send(welcome, run));
  }

  private async send({ pageId, blockId, fileId, subscriberId, time }: Welcome, run: JobRun): Promise<void> {
    const page = await this.pages.byId(pageId);
    const subscriber = await subscribersIn(this.db).findOne({ _id: subscriberId, status: 'subscribed' });
    const text = page && blockIn(page, 'signup', blockId)?.welcome;
    if (!page || !subscriber || !(text || fileId)) return;

    const words = noticeWords(page.view.language);
    const letter = this.letters.write(page, {
      subject: words.welcomeTitle({ name: page.view.displayName }),
      text: [text, fileId && words.fileLinkLasts({ days: FILE_LINK_DAYS })].filter(Boolean).join('\n\n'),
      legalLine: await latestLegalLine(this.db, pageId),
      campaign: 'welcome',
      action: fileId ? { label: words.downloadFile, url: this.links.toFile(fileId) } : undefined,
    });
    const mail = addressed(letter, subscriber.email, this.links.toUnsubscribe(subscriberId, pageId));
    await this.mailer.deliver({ ...mail, messageId: this.mailer.messageId(`${run.id} ${time.getTime()}`) }, run);
  }
}
