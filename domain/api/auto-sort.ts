export interface ProposedLink {
  id: string;
  title: string;
  /** Its positions now and as proposed, from 1 among the visible links. */
  from: number;
  to: number;
  /** Of the page, while this link was on it. */
  views: number;
  clicks: number;
  /** The clicks that it would get for every 100 views in first position. */
  score: number;
  reason: string;
}

export interface SortProposal {
  verdict: 'reorder' | 'in_order' | 'thin_evidence';
  explanation: string;
  /** Every link in the proposed order, hidden ones included. */
  ids: string[];
  /** The visible ones. */
  links: ProposedLink[];
}
