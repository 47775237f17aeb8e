import { Body, Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { requireRecent } from '@backend/identity/security/reauthentication';
import { Language } from '@backend/platform/http/language';
import { OperatorsOnly } from '@backend/platform/http/route-access';
import type {
  AccountAction,
  AccountRow,
  ActionResult,
  AuditRow,
  LinkingPage,
  Listing,
  PageAction,
  PageRow,
} from '@domain/api/admin';
import { tidy } from '@domain/text';
import { AccountModeration } from './account-moderation';
import { ActingOperator, type SignedInOperator } from './acting-operator';
import {
  AccountActionRequest,
  LinksRequest,
  ListRequest,
  NewAccountRequest,
  PageActionRequest,
  SearchRequest,
} from './admin.dto';
import type { Operator } from './audit';
import { Directory } from './directory';
import { LinkSearch } from './link-search';
import { PageModeration } from './page-moderation';

/** These give an account or a page away, or destroy it. */
const NEED_RECENT_SIGN_IN: (AccountAction | PageAction)[] = [
  'resetLink',
  'setEmail',
  'removeFactor',
  'setMember',
  'delete',
];

@Controller('api/admin')
@OperatorsOnly()
export class DirectoryController {
  constructor(
    private readonly accounts: AccountModeration,
    private readonly pages: PageModeration,
    private readonly directory: Directory,
    private readonly links: LinkSearch,
  ) {}

  /** Find accounts by address, number or id, or by one of their pages. */
  @Get('accounts')
  findAccounts(@Query() { search = '', offset }: SearchRequest): Promise<Listing<AccountRow>> {
    return this.directory.findAccounts(tidy(search), Number(offset ?? 0));
  }

  /** Create an account and its page. Its holder gets a link for choosing a password. */
  @Post('accounts')
  create(@ActingOperator() by: Operator, @Body() request: NewAccountRequest): Promise<ActionResult> {
    return this.accounts.create(by, request);
  }

  /** Act on an account. Whatever gives it away or deletes it needs a sign-in or reauthentication within 10 minutes. */
  @Post('accounts/:id/actions')
  @HttpCode(200)
  onAccount(
    @ActingOperator() by: SignedInOperator,
    @Param('id') id: string,
    @Body() { action, ...fields }: AccountActionRequest,
  ): Promise<ActionResult> {
    if (NEED_RECENT_SIGN_IN.includes(action)) requireRecent(by);
    return this.accounts.act(by, id, action, fields);
  }

  /** Find pages by name, address, domain or id, or by one of their members. */
  @Get('pages')
  findPages(@Query() { search = '', offset }: SearchRequest): Promise<Listing<PageRow>> {
    return this.directory.findPages(tidy(search), Number(offset ?? 0));
  }

  /** Act on a page, under the same rule. */
  @Post('pages/:id/actions')
  @HttpCode(204)
  onPage(
    @ActingOperator() by: SignedInOperator,
    @Param('id') id: string,
    @Body() { action, ...fields }: PageActionRequest,
  ): Promise<void> {
    if (NEED_RECENT_SIGN_IN.includes(action)) requireRecent(by);
    return this.pages.act(by, id, action, fields);
  }

  /** Find every page that has ever linked to a host, with the clicks that it sent there. */
  @Get('links')
  findLinks(@Query() { host, offset }: LinksRequest): Promise<Listing<LinkingPage>> {
    return this.links.find(host, Number(offset ?? 0));
  }

  /** List what operators have done, newest first. */
  @Get('audit')
  audit(@Query() { offset }: ListRequest, @Language() language: string): Promise<Listing<AuditRow>> {
    return this.directory.audit(Number(offset ?? 0), language);
  }
}
