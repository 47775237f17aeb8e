import { isIPv4, Socket } from 'node:net';
import { domainToASCII } from 'node:url';
import { createTransport, type NodemailerError } from 'nodemailer';
import { JobFailure } from '../jobs/job';
import type { Settings } from '../settings';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html?: string;
  /** In place of the name in `MAIL_FROM`. */
  fromName?: string;
  replyTo?: string;
  /** Mail that an earlier release queued has none. */
  language?: string;
  headers?: Record<string, string>;
  messageId?: string;
  date?: string;
}

const TIMEOUTS = {
  // This covers the greeting too. Nothing has been sent by then, so giving up is safe.
  connectionTimeout: 10_000,
  // RFC 5321, 4.5.3.2.6: the server may deliver a mail that its sender gave up on, and a retry then doubles it.
  socketTimeout: 10 * 60_000,
};

/** Nodemailer's own list lacks List-Unsubscribe-Post, which RFC 8058 wants signed. */
const SIGNED_HEADERS =
  'From:Reply-To:To:Subject:Date:Message-ID:MIME-Version:Content-Type:List-Unsubscribe:List-Unsubscribe-Post';

const senderAddress = (mailFrom: string) => /<(.+)>$/.exec(mailFrom)?.[1] ?? mailFrom;
export const senderDomain = (mailFrom: string) => domainToASCII(senderAddress(mailFrom).replace(/.*@/, ''));

/** Hands a mail to the mail server, or throws a `JobFailure`. Its code is `mail_refused` if the address is at fault. */
export async function sendBySmtp(
  { smtpUrl: url, publicUrl, mailFrom = '', dkim }: Pick<Settings, 'smtpUrl' | 'publicUrl' | 'mailFrom' | 'dkim'>,
  { language, fromName, replyTo, ...mail }: Mail,
  signal: AbortSignal,
): Promise<void> {
  // Until nodemailer has connected, nothing else listens for the error of an abort, which would end the process.
  const socket = new Socket({ signal }).on('error', () => undefined);
  // Options in the address win over these.
  const transport = createTransport({ url, name: greetingName(publicUrl), socket, ...TIMEOUTS });
  const headers = { ...mail.headers, ...(language && { 'Content-Language': language }) };
  await transport
    .sendMail({
      ...mail,
      headers,
      from: fromName ? { name: fromName, address: senderAddress(mailFrom) } : mailFrom,
      to: { name: '', address: mail.to },
      replyTo: replyTo && { name: '', address: replyTo },
      dkim: dkim && { ...dkim, domainName: senderDomain(mailFrom), headerFieldNames: SIGNED_HEADERS },
    })
    .catch((error: NodemailerError) => {
      throw failureFor(error);
    });
}

/** Servers also refuse the sender, a missing login, relaying and a quota at RCPT TO. RFC 3463's codes tell most apart. */
export const isAboutSite = (response: string) =>
  /^530|^\d{3}[ -](5\.(7\.|1\.[78]\b|4\.5\b)|relay(ing)? (not |denied))/i.test(response);

/** As opposed to a full mailbox, say. Exim gives no RFC 3463 code, and has to be taken at its word. */
export const isUnknownAddress = (response: string) =>
  /^5\d\d[ -](5\.(1\.([1236]|10)|2\.1)\b|(?!5\.\d).*(unknown|no such|unrouteable|not exist))/i.test(response);

function failureFor({ message, command, permanent = false, response = '' }: NodemailerError): JobFailure {
  return new JobFailure((response || message).replace(/[^\s<>"]+@[^\s<>"]+/g, '…').slice(0, 300), {
    code: permanent && command === 'RCPT TO' && !isAboutSite(response) ? 'mail_refused' : 'mail_failed',
    // A refused or missing login says nothing of this mail, which goes out once the operator has corrected the settings.
    isFinal: permanent && !response.startsWith('530') && (command === 'RCPT TO' || command === 'DATA'),
  });
}

/** For EHLO. Nodemailer's default is [127.0.0.1] in a container, which Google's relay turns away. */
function greetingName(publicUrl: string): string | undefined {
  const { hostname } = new URL(publicUrl);
  if (hostname.startsWith('[')) return hostname.replace('[', '[IPv6:');
  if (isIPv4(hostname)) return `[${hostname}]`;
  return hostname.includes('.') ? hostname : undefined;
}
