import { isIPv4, Socket } from 'node:net';
import { createTransport, type NodemailerError } from 'nodemailer';
import { JobFailure } from '../jobs/job';
import type { Settings } from '../settings';

export interface Mail {
  to: string;
  subject: string;
  text: string;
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

/** Hands a mail to the mail server, or throws a `JobFailure`. Its code is `mail_refused` if the address is at fault. */
export async function sendBySmtp(
  { smtpUrl: url, publicUrl, mailFrom }: Pick<Settings, 'smtpUrl' | 'publicUrl' | 'mailFrom'>,
  { language, ...mail }: Mail,
  signal: AbortSignal,
): Promise<void> {
  // Until nodemailer has connected, nothing else listens for the error of an abort, which would end the process.
  const socket = new Socket({ signal }).on('error', () => undefined);
  // Options in the address win over these.
  const transport = createTransport({ url, name: greetingName(publicUrl), socket, ...TIMEOUTS });
  const headers = { ...mail.headers, ...(language && { 'Content-Language': language }) };
  await transport
    .sendMail({ ...mail, headers, from: mailFrom, to: { name: '', address: mail.to } })
    .catch((error: NodemailerError) => {
      throw failureFor(error);
    });
}

function failureFor({ message, command, permanent = false, response = '' }: NodemailerError): JobFailure {
  // Servers also refuse the sender, a missing login and relaying at RCPT TO. RFC 3463's codes tell those apart.
  const isAboutSite = /^530|^\d{3}[ -]5\.(7\.|1\.[78]\b)/.test(response);
  return new JobFailure((response || message).replace(/[^\s<>"]+@[^\s<>"]+/g, '…').slice(0, 300), {
    code: permanent && command === 'RCPT TO' && !isAboutSite ? 'mail_refused' : 'mail_failed',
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
