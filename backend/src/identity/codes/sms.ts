import { Injectable } from '@nestjs/common';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { StoredLimits } from '@backend/platform/http/stored-limits';
import { JobFailure, type JobType } from '@backend/platform/jobs/job';
import { Jobs } from '@backend/platform/jobs/jobs';
import { Logger } from '@backend/platform/logger';
import { type Letter, type MailOptions, wordParagraphs } from '@backend/platform/mail/mailer';
import { keyedHash, Secrets } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import type { SmsSettings } from '@backend/platform/sign-in-settings';
import { msg } from '@domain/messages/account.generated';
import { invalid, Refusal } from '@domain/refusal';
import { isMobile, parsePhone } from '../addresses';
import { methodOff } from '../refusals';

const TIMEOUT_MS = 10_000;

/** Each attempt costs money, so one that fails is not repeated. */
const TEXT: JobType<{ sealed: string }> = { name: 'text-message', concurrency: 10, backoff: () => undefined };

interface Text {
  to: string;
  text: string;
}

/** Sends texts through Twilio's Messages API, or one like it. */
@Injectable()
export class Sms {
  private readonly perDay: RateLimit;

  constructor(
    private readonly jobs: Jobs,
    private readonly secrets: Secrets,
    private readonly settings: Settings,
    private readonly logger: Logger,
    limits: StoredLimits,
  ) {
    const allowance = {
      what: msg.textsToday(),
      count: settings.sms?.dailyLimit ?? 0,
      perMinutes: 24 * 60,
    };
    this.perDay = limits.create('texts a day', allowance, { isAlwaysOn: true });
    jobs.handle(TEXT, async ({ sealed }) => this.send(await secrets.unseal<Text>(sealed)));
  }

  /** Refuses as sending would, whether or not anything is then sent. */
  async check(phone: string): Promise<void> {
    const number = parsePhone(phone, this.settings);
    if (!this.account.countries.some((country) => country === number.country))
      throw invalid('country_not_allowed', msg.countryNotAllowed());
    if (!isMobile(number)) throw invalid('phone_invalid', msg.mobileRequired());
    const refusal = await this.perDay.refusalFor('');
    if (refusal) throw refusal;
  }

  async queue(
    { to, language, paragraphs }: Letter,
    { topic, ...options }: MailOptions & { topic: string },
  ): Promise<void> {
    const text: Text = { to, text: wordParagraphs(paragraphs, language).join(' ') };
    await this.jobs.add(TEXT, { sealed: await this.secrets.seal(text) }, { id: this.idFor(topic), ...options });
  }

  async outcomeOf(topic: string): Promise<'sent' | 'delayed'> {
    const job = await this.jobs.afterFirstRun(this.idFor(topic), TIMEOUT_MS + 1000);
    if (!job?.error) return job ? 'delayed' : 'sent';
    const refusal = job.error.code === 'daily_limit' ? await this.perDay.refusalFor('') : undefined;
    throw refusal ?? new Refusal('unavailable', 'sms_failed', msg.smsFailed());
  }

  private idFor(topic: string): string {
    return `text.${keyedHash(this.secrets.credentials, `text ${topic}`)}`;
  }

  private async send({ to, text }: Text): Promise<void> {
    const { url, accountSid, authToken, from } = this.account;
    // Counted only now, as a text that is replaced or expires while it waits costs nothing.
    if (!(await this.perDay.tryToTake('')))
      throw new JobFailure('SMS_DAILY_LIMIT was reached', { code: 'daily_limit' });
    try {
      const response = await fetch(`${url}/2010-04-01/Accounts/${encodeURIComponent(accountSid)}/Messages.json`, {
        method: 'POST',
        headers: { authorization: `Basic ${Buffer.from(`${accountSid}:${authToken}`).toString('base64')}` },
        body: new URLSearchParams({
          To: to,
          [/^MG\w{32}$/.test(from) ? 'MessagingServiceSid' : 'From']: from,
          Body: text,
        }),
        redirect: 'error',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const answer = await response.text();
      if (!response.ok) throw new Error(`It answered ${response.status}: ${answer.slice(0, 300)}`);
    } catch (error) {
      this.logger.warn('A text message could not be sent. Check the SMS_ settings', error);
      // The provider's answer may quote the number.
      throw new JobFailure('The provider did not take it. The log has its answer.');
    }
  }

  private get account(): SmsSettings {
    if (!this.settings.sms) throw methodOff(msg.smsOff());
    return this.settings.sms;
  }
}
