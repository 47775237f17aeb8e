import { Injectable } from '@nestjs/common';
import { createTransport, type Transporter } from 'nodemailer';
import { Refusal } from '../../../domain/refusal';
import { Logger } from './logger';
import { Settings } from './settings';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  headers?: Record<string, string>;
}

/** For a mail program's own Unsubscribe button (RFC 8058). */
export const unsubscribeHeaders = (url: string) => ({
  'List-Unsubscribe': `<${url}>`,
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});

const TIMEOUTS = { connectionTimeout: 5000, greetingTimeout: 5000, socketTimeout: 10_000 };

@Injectable()
export class Mailer {
  private readonly transport?: Transporter;

  constructor(
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {
    if (settings.smtpUrl) this.transport = createTransport(withTimeouts(settings.smtpUrl));
  }

  get isOn(): boolean {
    return this.transport !== undefined;
  }

  send(mail: Mail): Promise<void> {
    return this.use((transport) =>
      transport.sendMail({ ...mail, from: this.settings.mailFrom, to: { name: '', address: mail.to } }),
    );
  }

  /** For a notice of something that stands whether or not it arrives. A failure is logged. */
  async sendIfPossible(mail: Mail): Promise<void> {
    if (this.isOn) await this.send(mail).catch(() => undefined);
  }

  /** Fails as sending would, if the mail server is out of reach. */
  check(): Promise<void> {
    return this.use((transport) => transport.verify());
  }

  private async use(work: (transport: Transporter) => Promise<unknown>): Promise<void> {
    if (!this.transport) {
      throw new Refusal(
        'conflict',
        'mail_off',
        `This site does not send email. Ask ${this.settings.operator} for help.`,
      );
    }
    try {
      await work(this.transport);
    } catch (error) {
      this.logger.warn('Mail could not be sent. Check SMTP_URL and MAIL_FROM', error);
      throw new Refusal(
        'unavailable',
        'mail_failed',
        'The email could not be sent. Please try again in a few minutes.',
      );
    }
  }
}

/** Nodemailer's own are minutes long, and someone is waiting. Those in the address win. */
function withTimeouts(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  for (const [name, ms] of Object.entries(TIMEOUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(ms));
  }
  return url.href;
}
