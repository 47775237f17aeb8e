import { Module, type INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { AnalyticsModule } from '../analytics/analytics.module';
import { AccountsModule } from '../identity/identity.module';
import { SampleCreators } from '../operator/demo/sample-creators';
import { ErasureModule } from '../operator/erasure/erasure.module';
import { PagesModule } from '../pages/pages.module';
import type { Installation } from '../platform/installation';
import { InstallationModule } from '../platform/installation.module';

@Module({
  imports: [CqrsModule.forRoot(), AccountsModule, AnalyticsModule, ErasureModule, PagesModule],
  providers: [SampleCreators],
})
class CommandLineModule {}

/** The server's own handlers, without HTTP. Projectors run here only if no server holds their leases. */
export async function withServices<T>(
  installation: Installation,
  work: (services: INestApplicationContext) => Promise<T>,
): Promise<T> {
  const services = await NestFactory.createApplicationContext(
    { module: CommandLineModule, imports: [InstallationModule.with(installation)] },
    { logger: installation.logger.forNest(), abortOnError: false },
  );
  try {
    return await work(services);
  } finally {
    await services.close();
  }
}
