import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ClientSession } from 'mongodb';
import { msg as mailMsg } from '@domain/messages/mail.generated';
import { type Message, word } from '@domain/messages/message';
import { invalid, Refusal } from '@domain/refusal';
import { doubling, JobFailure, type JobOptions, type JobRun, type JobType, type StoredJob } from '../jobs/job';
import { Jobs } from '../jobs/jobs';
import { Logger } from '../logger';
import { hashOfSecret, keyedHash, Secrets } from '../secrets';
import { Settings } from '../settings';
import { type Mail, sendBySmtp } from './smtp';

/** For about three days. */
export const MAIL_BACKOFF = doubling(30 * 60, 150);

const MAIL: JobType<{ sealed: string }> = { name: 'mail', concurrency: 5, backoff: MAIL_BACKOFF };
/** Someone is waiting for it, so it is tried often until its deadline. */
const SIGN_IN_MAIL: typeof MAIL = { name: 'sign-in-mail', concurrency: 20, backoff: doubling(60) };

/** How long a request waits to hear whether its mail was taken. */
const OUTCOME_WAIT_MS = 5000;

/** A string is sent as it is, like a link. A list is a heading and its bullet points. */
export type Paragraph = Message | string | (Message | string)[];

/** A mail before it is put in its reader's language. */
export interface Letter extends Pick<Mail, 'to' | 'headers' | 'replyTo'> {
  language: string;
  subject: Message | string;
  paragraphs: Paragraph[];
}

export const wordParagraphs = (paragraphs: Paragraph[], language: string) =>
  paragraphs.map((paragraph) =>
    [paragraph]
      .flat()
      .map((line) => word(line, language))
      .join('\n- '),
  );

export interface MailOptions extends Omit<JobOptions, 'id' | 'dueAt'> {
  /** Names what the mail is about. It takes the place of a waiting one with the same topic. */
  topic?: string;
  isForSignIn?: boolean;
}

/** For a mail program's own Unsubscribe button (RFC 8058). */
export const unsubscribeHeaders = (url: string) => ({
  'List-Unsubscribe': `<${url}>`,
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});

/** Why a mail's job has failed for good, if it has. */
export function refusalOfMail(job: StoredJob | null | undefined): Refusal | undefined {
  if (!job || job.dueAt) return undefined;
  return job.error?.code === 'mail_refused'
    ? invalid('mail_refused', mailMsg.mailRefused())
    : new Refusal('unavailable', 'mail_failed', mailMsg.mailFailed());
}

/** Sends mail through the queue, where it waits encrypted. */
@Injectable()
export class Mailer {
  constructor(
    private readonly jobs: Jobs,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {
    for (const type of this.isOn ? [MAIL, SIGN_IN_MAIL] : [])
      jobs.handle(type, async ({ sealed }, run) => this.deliver(await secrets.unseal<Mail>(sealed), run));
  }

  get isOn(): boolean {
    return Boolean(this.settings.smtpUrl);
  }

  checkIsOn(): void {
    if (!this.isOn) throw new Refusal('conflict', 'mail_off', mailMsg.mailOff({ operator: this.settings.operator }));
  }

  /** Does nothing on a site without mail. */
  queue(
    { language, subject, paragraphs, ...envelope }: Letter,
    options?: MailOptions,
    session?: ClientSession,
  ): Promise<void> {
    const text = wordParagraphs(paragraphs, language).join('\n\n');
    return this.queueWritten({ ...envelope, language, subject: word(subject, language), text }, options, session);
  }

  async queueWritten(
    mail: Mail,
    { topic = randomUUID(), isForSignIn, ...options }: MailOptions = {},
    session?: ClientSession,
  ): Promise<void> {
    if (!this.isOn) return;
    // Every attempt has the same id and date, so that mail programs drop a second copy, and keep the order.
    const messageId = this.messageId(randomUUID());
    const sealed = await this.secrets.seal({ ...mail, messageId, date: new Date().toUTCString() });
    await this.jobs.add(isForSignIn ? SIGN_IN_MAIL : MAIL, { sealed }, { id: this.idFor(topic), ...options }, session);
  }

  /** Waits a moment for the mail server, and throws if it has refused the mail for good. A delayed one goes on waiting. */
  async outcomeOf(topic: string): Promise<'sent' | 'delayed'> {
    const job = await this.jobs.afterFirstRun(this.idFor(topic), OUTCOME_WAIT_MS);
    const refusal = refusalOfMail(job);
    if (refusal) throw refusal;
    return job ? 'delayed' : 'sent';
  }

  /** For a refusal that came after the request had been answered. */
  async refusalOf(topic: string): Promise<Refusal | undefined> {
    return refusalOfMail((await this.jobs.find([this.idFor(topic)]))[0]);
  }

  cancel(topic: string, session?: ClientSession): Promise<void> {
    return this.jobs.cancel(this.idFor(topic), session);
  }

  /** For a job that writes its mail when it runs. */
  async deliver(mail: Mail, { signal, failures }: JobRun): Promise<void> {
    await sendBySmtp(this.settings, mail, signal).catch((failure: JobFailure) => {
      if (failure.details.code === 'mail_refused') this.logger.info('The mail server refused a recipient');
      else if (failures === 0 && !signal.aborted)
        this.logger.warn('Mail could not be sent. If this lasts, check SMTP_URL and MAIL_FROM', failure);
      throw failure;
    });
  }

  messageId(uniqueName: string): string {
    return `<${hashOfSecret(uniqueName)}@${new URL(this.settings.publicUrl).hostname}>`;
  }

  /** Hashed, as a topic may name an address. */
  private idFor(topic: string): string {
    return `mail.${keyedHash(this.secrets.credentials, `mail ${topic}`)}`;
  }
}
