import type { Message } from '../messages/message';
import { msg } from '../messages/rule.generated';
import { tryUrl } from '../page/url';
import { invalid } from '../refusal';
import { hasUnprintable, withoutMarks } from '../text';

const MAX_EMAIL_LENGTH = 254;
// Commas, brackets and quotes would let one address name several recipients in a mail header.
const ONE_RECIPIENT = /^[^\s@,;:<>()[\]"\\]+@[^\s@,;:<>()[\]"\\]+$/;
const LABEL = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/;

/** The first that matches is named. */
const TYPOS: [RegExp, Message][] = [
  [/@.*@/, msg.typoSeveralAts()],
  [/\s/, msg.typoSpace()],
  [/,/, msg.typoComma()],
  [/^@/, msg.typoNothingBeforeAt()],
  [/@$/, msg.typoNothingAfterAt()],
  [/^\./, msg.typoLeadingDot()],
  [/\.$/, msg.typoTrailingDot()],
  [/\.\./, msg.typoTwoDots()],
  [/\.@/, msg.typoDotBeforeAt()],
  [/@\./, msg.typoDotAfterAt()],
];

/** Japanese and Chinese keyboards type wide forms of letters, digits, the @ and the dot. */
const narrowed = (text: string) =>
  text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC')).replaceAll('\u3002', '.');

/** As DNS spells it: in lower case, and in punycode. Undefined if no domain can have that name. */
function asciiDomain(domain: string): string | undefined {
  if (!/^[\w.\P{ASCII}-]+$/u.test(domain)) return undefined;
  const ascii = tryUrl(`http://${domain}`)?.hostname;
  // The parser reads a name that ends in a number as an IP address.
  return ascii?.split('.').every((label) => LABEL.test(label)) && !/(^|\.)\d+$/.test(ascii) ? ascii : undefined;
}

function halvesOf(email: string): { local: string; domain: string } {
  const at = email.lastIndexOf('@');
  return { local: email.slice(0, at + 1), domain: email.slice(at + 1) };
}

const isOneRecipient = (text: string) =>
  text.length <= MAX_EMAIL_LENGTH && ONE_RECIPIENT.test(text) && !hasUnprintable(text);

function typoIn(text: string): Message | undefined {
  if (text.length > MAX_EMAIL_LENGTH) return msg.typoTooLong({ max: MAX_EMAIL_LENGTH });
  if (!text.includes('@')) return undefined;
  const typo = TYPOS.find(([pattern]) => pattern.test(text))?.[1];
  return typo ?? (asciiDomain(halvesOf(text).domain) ? undefined : msg.typoNoDomain());
}

export const isEmailAddress = (text: string) => isOneRecipient(text) && !typoIn(text);

export const notAnEmail = (typo?: Message) =>
  invalid('email_invalid', typo ? msg.emailHasTypo({ typo }) : msg.emailInvalid());

/** An address to store or to write to. It keeps its case and its script, and a refusal names the typo. */
export function parseEmail(input: string): string {
  const email = narrowed(withoutMarks(input));
  if (!isEmailAddress(email)) throw notAnEmail(typoIn(email));
  return email;
}

/** An address to find an account by. An existing account may have one that `parseEmail` refuses. */
export function parseKnownEmail(input: string): string {
  const email = withoutMarks(input);
  return isOneRecipient(email) ? email : parseEmail(email);
}

/** The same for every spelling of one address. It takes a whole address, not a search term. */
export function emailKey(email: string): string {
  const { local, domain } = halvesOf(narrowed(email));
  return (local + (asciiDomain(domain) ?? domain)).normalize().toLowerCase();
}

/** The same for addresses that reach one inbox, as with a `+tag` or Gmail's dots. For limits, not for identity. */
export function mailboxOf(email: string): string {
  const [local = '', domain = ''] = emailKey(email).split('@');
  const user = local.replace(/\+.*/, '');
  return /^(gmail|googlemail)\.com$/.test(domain) ? `${user.replaceAll('.', '')}@gmail.com` : `${user}@${domain}`;
}
