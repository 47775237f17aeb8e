export type MailingStatus = 'draft' | 'scheduled' | 'sending' | 'sent' | 'cancelled';

export interface MailingFields {
  subject: string;
  /** Markdown, as in a text block. */
  text: string;
  /** Blocks of the page, to show below the text. One that visitors cannot see by then is left out. */
  blockIds: string[];
  /** The block whose form its readers used, or null for all subscribers. */
  formId: string | null;
  /** The sender's name and postal address. Without it, the mail names only the page. */
  legalLine: string;
  /** Replies go to the address of whoever sends it. */
  allowsReplies: boolean;
}

export interface Mailing extends MailingFields {
  id: string;
  status: MailingStatus;
  /** Linkfold wrote it, for those who asked to hear of a release. */
  isForRelease: boolean;
  createdAt: string;
  /** When it is or was due to start. */
  sendAt: string | null;
  /** The `utm_campaign` of its links, once it has started. */
  campaign: string | null;
  /** Taken by the mail server. */
  sent: number;
  waiting: number;
  /** Refused, or given up after three days. */
  failed: number;
  /** Set while the rest waits for tomorrow's allowance. */
  resumesAt: string | null;
  /** Who cancelled it, if not a member. `page` was unpublished or blocked, and `release` postponed, hidden or deleted. */
  stoppedBy: 'operator' | 'page' | 'release' | 'restore' | null;
}

export interface MailingList {
  /** Up to 100, newest first. */
  items: Mailing[];
  total: number;
}

export interface MailingPreview {
  html: string;
  text: string;
  /** How many would get it now. */
  recipients: number;
  /** How many mails the page may send in a day, and how many more today. */
  dailyLimit: number;
  leftToday: number;
}

export interface MailingRow extends Pick<Mailing, 'id' | 'status' | 'sent' | 'waiting' | 'failed' | 'sendAt'> {
  subject: string;
  text: string;
  username: string;
}

export interface MailCheck {
  record: 'SPF' | 'DKIM' | 'DMARC';
  /** Null if DNS did not answer. */
  isFine: boolean | null;
  message: string;
}
