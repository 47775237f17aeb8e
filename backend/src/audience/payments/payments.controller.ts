import { Body, Controller, Delete, Get, Put } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { Actor } from '@backend/access/actor';
import { Memberships } from '@backend/access/memberships';
import { RecentCaller } from '@backend/identity/security/reauthentication';
import { refuseNewlyBanned } from '@backend/pages/banned-hosts';
import { ChangePage } from '@backend/pages/change-page';
import { PageReader } from '@backend/pages/page-reader';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { StripeState } from '@domain/api/orders';
import { changedFields, isSame } from '@domain/changes';
import { msg } from '@domain/messages/audience.generated';
import { parseTips } from '@domain/payments/parse-tips';
import { NO_TIPS, type Payments, type Tips } from '@domain/payments/payments';
import { StripeKeyRequest, TipsRequest } from './payments.dto';
import { detailsOf, PayoutNotices } from './payout-notices';
import { StripeAccounts } from './stripe-accounts';

/** Where a page's money goes. A change takes an owner who has just signed in, and all owners are told first. */
@Controller('api/payments')
export class PaymentsController {
  private readonly changes: RateLimit;

  constructor(
    private readonly db: Db,
    private readonly commands: CommandBus,
    private readonly reader: PageReader,
    private readonly stripe: StripeAccounts,
    private readonly memberships: Memberships,
    private readonly notices: PayoutNotices,
    settings: Settings,
  ) {
    this.changes = new RateLimit(settings, { count: 30, perMinutes: 60 });
  }

  /** Say where tips go. It takes a sign-in or reauthentication within the last 10 minutes. */
  @Put('tips')
  @Can('manage')
  async setTips(@RecentCaller() actor: Actor, @Body() typed: TipsRequest): Promise<Tips> {
    const tips = parseTips({ ...NO_TIPS, ...changedFields(NO_TIPS, typed) });
    const page = await this.reader.current(actor.pageId);
    if (isSame(tips, page.payments.tips)) return tips;
    // The command would refuse it too, but only once the owners had been told.
    await refuseNewlyBanned(this.db, page, { ...page, payments: { ...page.payments, tips } });
    await this.changes.take(actor.accountId);
    const details = detailsOf(tips);
    await this.notices.ofChange(actor, details.length > 0 ? [msg.tipsNowGoTo(), ...details] : [msg.tipsSwitchedOff()]);
    await this.record(actor, { tips });
    return tips;
  }

  /** Learn whether Stripe is connected, and whether it has refused a checkout. */
  @Get('stripe')
  @Can('edit')
  async stripeState(@Caller() { pageId }: Actor): Promise<StripeState> {
    const account = await this.stripe.store.findOne({ _id: pageId });
    const connector = account && (await this.memberships.find(account.connectedBy, pageId));
    return {
      isConnected: account !== null,
      isTest: account?.isTest ?? false,
      hasWebhook: Boolean(account?.webhook),
      isInherited: account !== null && connector?.role !== 'owner',
      problem: account?.problem ?? null,
    };
  }

  /** Connect a Stripe account, in place of any other. It takes a recent sign-in. The key is never shown again. */
  @Put('stripe')
  @Can('manage')
  async connect(@RecentCaller() actor: Actor, @Body() { key: typed }: StripeKeyRequest): Promise<StripeState> {
    await this.changes.take(actor.accountId);
    const key = typed.trim();
    const [account, stripeKey] = [await this.stripe.check(key), key.slice(-4)];
    await this.notices.ofChange(actor, [msg.salesNowGoTo({ key: stripeKey })]);
    await this.stripe.connect({ _id: actor.pageId, ...account, connectedBy: actor.accountId });
    await this.record(actor, { stripeKey });
    return this.stripeState(actor);
  }

  /** Stop selling. It takes a recent sign-in. Orders stay, and those under way are seen through. */
  @Delete('stripe')
  @Can('manage')
  async disconnect(@RecentCaller() actor: Actor): Promise<StripeState> {
    if ((await this.reader.current(actor.pageId)).payments.stripeKey) {
      await this.notices.ofChange(actor, [msg.sellingSwitchedOff()]);
      await this.record(actor, { stripeKey: null });
    }
    await this.stripe.disconnect(actor.pageId);
    return this.stripeState(actor);
  }

  private async record(actor: Actor, changes: Partial<Payments>): Promise<void> {
    await this.commands.execute(new ChangePage({ ...actor, onDraft: false }, { type: 'SetPayments', changes }));
  }
}
