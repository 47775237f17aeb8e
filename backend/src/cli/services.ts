import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { PayoutNotices } from '@backend/audience/payments/payout-notices';
import { StripeAccounts } from '@backend/audience/payments/stripe-accounts';
import { AnalyticsModule } from '../analytics/analytics.module';
import { AccountModeration } from '../operator/console/account-moderation';
import { PageModeration } from '../operator/console/page-moderation';
import { SampleCreators } from '../operator/demo/sample-creators';
import { Deletion } from '../operator/erasure/deletion';
import { Erasure } from '../operator/erasure/erasure';
import { PageMover } from '../operator/linkstack/move-page';
import { SiteMover } from '../operator/linkstack/move-site';
import { PagesModule } from '../pages/pages.module';
import { loadTranslations } from '../platform/http/language';
import { PlatformModule } from '../platform/platform.module';
import { SignUpModule } from '../sign-up/sign-up.module';
import { Dns } from '../visitors/domains/dns';
import { DomainProbe } from '../visitors/domains/domain-probe';
import { DomainRecords } from '../visitors/domains/domain-records';
import { Domains } from '../visitors/domains/domains';
import type { CommandContext, ServiceContext } from './command';

@Module({
  imports: [PagesModule, AnalyticsModule, SignUpModule],
  providers: [
    AccountModeration,
    Deletion,
    Dns,
    DomainProbe,
    DomainRecords,
    Domains,
    Erasure,
    PageModeration,
    PageMover,
    PayoutNotices,
    SampleCreators,
    SiteMover,
    StripeAccounts,
  ],
})
class CommandLineModule {}

/** The server's own handlers, without HTTP. Projectors run here only if no server holds their leases. */
export async function withServices<T>(
  context: CommandContext,
  work: (context: ServiceContext) => Promise<T>,
): Promise<T> {
  // A command may cause mail.
  await loadTranslations();
  const services = await NestFactory.createApplicationContext(
    { module: CommandLineModule, imports: [PlatformModule.with(context)] },
    { logger: context.logger.forNest(), abortOnError: false },
  );
  try {
    return await work({ ...context, services });
  } finally {
    await services.close();
  }
}
