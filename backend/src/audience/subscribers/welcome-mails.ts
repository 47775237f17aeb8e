import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { banInText } from '@backend/pages/banned-hosts';
import { PageReader } from '@backend/pages/page-reader';
import { Pictures } from '@backend/pages/pictures/pictures';
import { PublishedPages } from '@backend/pages/published-pages';
import type { JobRun } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Mailer } from '@backend/platform/mail/mailer';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { DAY_MS } from '@domain/traffic/period';
import { addressed, Letters } from '../mailings/letters';
import { latestLegalLine } from '../mailings/mailing';
import { PrivateFiles } from '../private-files';
import { FILE_LINK_DAYS, SignedLinks } from '../signed-links';
import { subscribersIn } from './subscriber';
import { type Welcome, WELCOME } from './subscribers';

/** While its page is not published, a welcome waits. */
const WAITS_FOR_PAGE_MS = 7 * DAY_MS;
const RETRY_MS = 15 * 60_000;

/** Greets whoever has confirmed, with the file that their form offered. */
@Injectable()
export class WelcomeMails {
  constructor(
    private readonly db: Db,
    private readonly pages: PublishedPages,
    private readonly reader: PageReader,
    private readonly letters: Letters,
    private readonly links: SignedLinks,
    private readonly mailer: Mailer,
    private readonly pictures: Pictures,
    private readonly files: PrivateFiles,
    jobs: Jobs,
  ) {
    if (mailer.isOn) jobs.handle(WELCOME, (welcome, run) => this.send(welcome, run));
  }

  private async send(signup: Welcome, run: JobRun): Promise<Date | void> {
    const { pageId, blockId, welcome, subscriberId, time } = signup;
    const subscriber = await subscribersIn(this.db).findOne({ _id: subscriberId, status: 'subscribed' });
    const text = await this.welcomeOf(pageId, blockId, welcome);
    if (!subscriber || !(text || signup.fileId)) return;
    const fileId = await this.files.forSignup(signup);
    // The page that confirms gives out new links for one more day.
    if (fileId) await this.pictures.promise(fileId, FILE_LINK_DAYS + 1);
    const page = await this.pages.byId(pageId);
    if (!page) return Date.now() - time.getTime() < WAITS_FOR_PAGE_MS ? new Date(Date.now() + RETRY_MS) : undefined;
    if (!text && !fileId) return;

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

  /** The form may have been hidden or corrected since they signed up. If it is gone, they get what it said then. */
  private async welcomeOf(pageId: string, blockId: string, atSignup = ''): Promise<string> {
    const block = (await this.reader.find(pageId))?.page.blocks.items.find(({ id }) => id === blockId);
    const text = block?.kind === 'signup' ? block.welcome : atSignup;
    return (await banInText(this.db, text)) ? '' : text;
  }
}
