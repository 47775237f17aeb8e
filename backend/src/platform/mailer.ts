import { isIPv4 } from 'node:net';
import { Injectable } from '@nestjs/common';
import { createTransport, type NodemailerError, type Transporter } from 'nodemailer';
import { Refusal } from '@domain/refusal';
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

/** Shorter than the app's wait for an answer. */
export const MAIL_WAIT_MS = 15_000;

const TIMEOUTS = {
  // This covers the greeting too, and ends within MAIL_WAIT_MS. Nothing has been sent by then, so giving up is safe.
  connectionTimeout: 10_000,
  // RFC 5321, 4.5.3.2.6: the server may deliver a mail that its sender gave up on, and a retry then doubles it.
  socketTimeout: 10 * 60_000,
};

/** Its code is `mail_refused` if the recipient's address is at fault, and `mail_failed` otherwise. */
export class MailFailure extends Refusal {
  /** The server answered 5xx to this recipient or message, so sending it again would not help. */
  readonly isPermanent: boolean;

  constructor({ command, permanent = false, response = '' }: NodemailerError) {
    // Servers also refuse the sender, a missing login and relaying at RCPT TO. RFC 3463's codes tell those apart.
    const isAboutSite = /^530|^\d{3}[ -]5\.(7\.|1\.[78]\b)/.test(response);
    if (permanent && command === 'RCPT TO' && !isAboutSite)
      super('invalid', 'mail_refused', 'The mail server refused that address. Please check it for a typo.');
    else super('unavailable', 'mail_failed', 'The email could not be sent. Please try again in a few minutes.');
    this.isPermanent = permanent && (command === 'RCPT TO' || command === 'DATA');
  }
}

@Injectable()
export class Mailer {
  private readonly transport?: Transporter;

  constructor(
    private readonly settings: Settings,
    private readonly logger: Logger,
  ) {
    // Options in the address win over these.
    const { smtpUrl: url, publicUrl } = settings;
    if (url) this.transport = createTransport({ url, name: greetingName(publicUrl), ...TIMEOUTS });
  }

  get isOn(): boolean {
    return this.transport !== undefined;
  }

  /** Throws a `MailFailure`. A mail that is still on its way after `MAIL_WAIT_MS` counts as sent, and goes on. */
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
    const outcome = work(this.transport).catch((error: NodemailerError) => {
      const failure = new MailFailure(error);
      if (failure.code === 'mail_refused')
        this.logger.info(`The mail server refused a recipient (${error.responseCode})`);
      else this.logger.warn('Mail could not be sent. Check SMTP_URL and MAIL_FROM', error);
      throw failure;
    });
    await Promise.race([outcome, new Promise((resolve) => setTimeout(resolve, MAIL_WAIT_MS).unref())]);
  }
}

/** For EHLO. Nodemailer's default is [127.0.0.1] in a container, which Google's relay turns away. */
function greetingName(publicUrl: string): string | undefined {
  const { hostname } = new URL(publicUrl);
  if (hostname.startsWith('[')) return hostname.replace('[', '[IPv6:');
  if (isIPv4(hostname)) return `[${hostname}]`;
  return hostname.includes('.') ? hostname : undefined;
}
