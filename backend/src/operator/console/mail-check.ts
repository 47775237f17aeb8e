import { createPublicKey } from 'node:crypto';
import { getDomain } from 'tldts';
import { senderDomain } from '@backend/platform/mail/smtp';
import type { Settings } from '@backend/platform/settings';
import type { Dns } from '@backend/visitors/domains/dns';
import type { MailCheck } from '@domain/api/mailings';
import { msg } from '@domain/messages/audience.generated';
import { type Message, word } from '@domain/messages/message';

type Verdict = [isFine: boolean | null, message: Message];

const NO_ANSWER: Verdict = [null, msg.dnsSilent()];

/** Looks at the records by which receivers judge mail from `MAIL_FROM`'s domain. It cannot tell whether SPF names the right servers. */
export async function checkMailRecords(
  dns: Dns,
  { mailFrom = '', dkim }: Settings,
  language: string,
): Promise<MailCheck[]> {
  const domain = senderDomain(mailFrom);

  async function spf(): Promise<Verdict> {
    const records = (await dns.texts(domain))?.filter((text) => /^v=spf1(\s|$)/i.test(text));
    if (!records) return NO_ANSWER;
    const [record, second] = records;
    if (!record) return [false, msg.spfMissing({ domain })];
    if (second) return [false, msg.spfTwice({ domain })];
    return /\s\+?all(\s|$)/i.test(record)
      ? [false, msg.spfOpen({ domain })]
      : [true, msg.recordFound({ name: domain, record })];
  }

  async function signature(): Promise<Verdict> {
    if (!dkim) return [false, msg.dkimOff()];
    const name = `${dkim.keySelector}._domainkey.${domain}`;
    const key = createPublicKey(dkim.privateKey).export({ type: 'spki', format: 'der' }).toString('base64');
    const records = await dns.texts(name);
    if (!records) return NO_ANSWER;
    const isPublished = records.some((text) => text.replace(/\s/g, '').split(';').includes(`p=${key}`));
    return isPublished
      ? [true, msg.dkimMatches({ name })]
      : [false, msg.recordNeeded({ name, record: `v=DKIM1; k=rsa; p=${key}` })];
  }

  async function dmarc(): Promise<Verdict> {
    // A subdomain without a policy has its organization's.
    for (const name of new Set([domain, getDomain(domain) ?? domain].map((each) => `_dmarc.${each}`))) {
      const records = await dns.texts(name);
      if (!records) return NO_ANSWER;
      const record = records.find((text) => /^v\s*=\s*DMARC1\s*;.*\bp\s*=\s*(none|quarantine|reject)\b/i.test(text));
      if (record) return [true, msg.recordFound({ name, record })];
    }
    return [false, msg.recordNeeded({ name: `_dmarc.${domain}`, record: 'v=DMARC1; p=none' })];
  }

  const verdicts = await Promise.all([spf(), signature(), dmarc()]);
  return (['SPF', 'DKIM', 'DMARC'] as const).map((record, index) => {
    const [isFine, message] = verdicts[index] ?? NO_ANSWER;
    return { record, isFine, message: word(message, language) };
  });
}
