import { Module } from '@nestjs/common';
import { PagesModule } from '../pages/pages.module';
import { VisitorsModule } from '../visitors/visitors.module';
import { Enquiries } from './enquiries/enquiries';
import { MessagesController } from './enquiries/messages.controller';
import { Dispatch } from './mailings/dispatch';
import { Letters } from './mailings/letters';
import { MailAllowance } from './mailings/mail-allowance';
import { MailingDeliveries } from './mailings/mailing-deliveries';
import { MailingTrials } from './mailings/mailing-trials';
import { Mailings } from './mailings/mailings';
import { MailingsController } from './mailings/mailings.controller';
import { ReleaseMails } from './mailings/release-mails';
import { BuyingController } from './payments/buying.controller';
import { Checkout } from './payments/checkout';
import { OrderMails } from './payments/order-mails';
import { Orders } from './payments/orders';
import { OrdersController } from './payments/orders.controller';
import { PaymentsController } from './payments/payments.controller';
import { PayoutNotices } from './payments/payout-notices';
import { StripeAccounts } from './payments/stripe-accounts';
import { PrivateFiles } from './private-files';
import { Results } from './results';
import { SignedLinks } from './signed-links';
import { ConfirmationMail } from './subscribers/confirmation-mail';
import { ListImport } from './subscribers/list-import';
import { MailContentsController } from './subscribers/mail-contents.controller';
import { MailLinksController } from './subscribers/mail-links.controller';
import { Signups } from './subscribers/signups';
import { SubscribeController } from './subscribers/subscribe.controller';
import { SubscriberLists } from './subscribers/subscriber-lists';
import { Subscribers } from './subscribers/subscribers';
import { SubscribersController } from './subscribers/subscribers.controller';
import { WelcomeMails } from './subscribers/welcome-mails';
import { WebhookTriggers } from './webhook-triggers';

@Module({
  imports: [PagesModule, VisitorsModule],
  controllers: [
    BuyingController,
    MailContentsController,
    MailingsController,
    MailLinksController,
    MessagesController,
    OrdersController,
    PaymentsController,
    SubscribeController,
    SubscribersController,
  ],
  providers: [
    Checkout,
    ConfirmationMail,
    Dispatch,
    Enquiries,
    Letters,
    ListImport,
    SignedLinks,
    MailAllowance,
    MailingDeliveries,
    Mailings,
    MailingTrials,
    WebhookTriggers,
    OrderMails,
    Orders,
    PayoutNotices,
    PrivateFiles,
    ReleaseMails,
    Results,
    Signups,
    StripeAccounts,
    SubscriberLists,
    Subscribers,
    WelcomeMails,
  ],
  exports: [Dispatch, PayoutNotices, StripeAccounts, SubscriberLists, WebhookTriggers],
})
export class AudienceModule {}
