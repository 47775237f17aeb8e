import { IsIn, MaxLength } from 'class-validator';
import { Offset, Optional, OptionalText, Text } from '@backend/platform/http/validation';
import { type Role, ROLES } from '@domain/access/roles';
import {
  ACCOUNT_ACTIONS,
  type AccountAction,
  type ActionFields,
  PAGE_ACTIONS,
  type PageAction,
} from '@domain/api/admin';
import type { SiteTexts } from '@domain/api/site';

export class ListRequest {
  /** How many rows to skip. Each answer has up to 20. */
  @Offset() offset?: string;
}

export class SearchRequest extends ListRequest {
  @MaxLength(300) @OptionalText() search?: string;
}

export class LinksRequest extends ListRequest {
  /** Names below it are included. */
  @Text() host!: string;
}

export class ReportsRequest extends ListRequest {
  /** The default is `open`. */
  @Optional() @IsIn(['open', 'closed']) state?: 'open' | 'closed';
}

export class AccountActionRequest implements ActionFields {
  @IsIn(ACCOUNT_ACTIONS) action!: AccountAction;
  /** For `block`. Its holder is told. */
  @OptionalText() reason?: string;
  /** For `setEmail`. */
  @OptionalText() email?: string;
  /** For `addPage`. */
  @OptionalText() username?: string;
}

export class PageActionRequest implements ActionFields {
  @IsIn(PAGE_ACTIONS) action!: PageAction;
  /** For `block`. Its owners are told. */
  @OptionalText() reason?: string;
  /** For `addDomain`. */
  @OptionalText() host?: string;
  /** For `setMember`, with `role`. */
  @OptionalText() email?: string;
  @Optional() @IsIn([...ROLES, 'none']) role?: Role | 'none';
}

export class NewAccountRequest {
  @Text() username!: string;
  @Text() email!: string;
}

export class SiteTextsRequest implements Partial<SiteTexts> {
  /** Markdown. Empty brings the built-in text back. */
  @OptionalText() terms?: string;
  @OptionalText() privacy?: string;
}
