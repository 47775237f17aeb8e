export type Breakage = 'notFound' | 'noDomain' | 'badCertificate';

export interface LinkCheck {
  url: string;
  /** `unknown` is also one that has yet to be checked, or has only just begun to fail. */
  status: 'ok' | 'broken' | 'unknown';
  /** Only for one that is broken. */
  reason: Breakage | null;
  checkedAt: string | null;
  /** It is about to be checked. */
  isDue: boolean;
  /** It has no mark in the editor, until it has worked and broken again. */
  isDismissed: boolean;
  /** It is never fetched. */
  isLeftOut: boolean;
  /** The blocks, social links and short links that lead there. */
  items: { id: string; title: string; list: 'blocks' | 'socialLinks' | 'shortLinks' }[];
}
