import type { PromotionPosition, PromotionState } from '../agency/promotion';
import type { Block } from '../blocks/block';
import type { PageView } from './page';
import type { PageProblem } from './workspaces';

export interface PromotionPage {
  pageId: string;
  /** As it was while you could edit the page. Empty if you never could. */
  username: string;
  /** `pending` until its job has run. A page that is `off` is before the start or past the end, or has hidden or deleted it. */
  state: 'pending' | 'showing' | 'off' | 'failed';
  problem?: Omit<PageProblem, 'pageId'>;
}

export interface Promotion {
  id: string;
  name: string;
  state: PromotionState;
  blocks: Block[];
  position: PromotionPosition;
  startAt: string | null;
  endAt: string | null;
  /** Set once it is saved with all of its pages in one workspace. That workspace's people then share it. */
  workspaceId: string | null;
  /** False for a workspace's analysts. */
  mayEdit: boolean;
  pageIds: string[];
  /** The chosen pages, and any that it has yet to leave. */
  pages: PromotionPage[];
  /** The client's link to its report, if there is one. */
  reportUrl: string | null;
  createdAt: string;
}

export interface PromotionPreview {
  /** The first of `pageIds` that can take it, as it would then be. */
  page: PageView | null;
  problems: PageProblem[];
  /** The workspace whose people would share it. */
  workspaceId: string | null;
}

export interface PromotionCounts {
  /** Of the pages, while it was on them. */
  visits: number;
  /** On its blocks. */
  clicks: number;
}

export interface PromotionReport extends PromotionCounts {
  name: string;
  /** Null until a page has shown it. */
  from: string | null;
  /** Null while one still does. */
  to: string | null;
  /** Most clicks first, as are the sources. */
  pages: (PromotionCounts & { username: string; displayName: string })[];
  sources: (PromotionCounts & { name: string })[];
}
