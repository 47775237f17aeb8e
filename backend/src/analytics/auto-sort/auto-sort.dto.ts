import type { ProposedLink, SortProposal } from '../../../../domain/api/auto-sort';
import { LinkIds } from '../../pages/links.dto';
import { Optional } from '../../platform/http/validation';

export class ApplySortRequest {
  /** The proposal's `ids` as you saw them. If it has changed since, nothing is applied. */
  @Optional() @LinkIds() ids?: string[];
}

export class ProposedLinkBody implements ProposedLink {
  id!: string;
  title!: string;
  /** Its position now, from 1 among the visible links. */
  from!: number;
  to!: number;
  /** Of the page, while this link was on it. */
  views!: number;
  clicks!: number;
  /** The clicks that it would get for every 100 views in first position. */
  score!: number;
  reason!: string;
}

export class ProposalBody implements SortProposal {
  verdict!: 'reorder' | 'in_order' | 'thin_evidence';
  explanation!: string;
  /** Every link in the proposed order, hidden ones included. */
  ids!: string[];
  /** The visible ones. */
  links!: ProposedLinkBody[];
}
