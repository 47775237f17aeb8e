export const MAX_MESSAGE_LENGTH = 5000;
export const MAX_ANSWER_LENGTH = 300;
export const SPAM_KEPT_DAYS = 30;

export const MESSAGE_STATUSES = ['unread', 'read', 'spam'] as const;
export type MessageStatus = (typeof MESSAGE_STATUSES)[number];

/** What a visitor wrote in a contact form. */
export interface Enquiry {
  id: string;
  /** As it was typed: nothing shows that it is theirs. */
  email: string;
  name: string;
  text: string;
  answers: { question: string; answer: string }[];
  blockId: string;
  source: string;
  status: MessageStatus;
  receivedAt: string;
}

export interface EnquiryList {
  /** Newest first. */
  items: Enquiry[];
  total: number;
}

export type EnquiryCounts = Record<MessageStatus, number>;
