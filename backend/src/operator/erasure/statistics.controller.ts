import { Body, Controller, Delete, HttpCode } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { PageReader } from '@backend/pages/page-reader';
import { Caller, Can } from '@backend/platform/http/route-access';
import { msg } from '@domain/messages/site.generated';
import { usernameKey } from '@domain/page/profile';
import { invalid } from '@domain/refusal';
import { Erasure } from './erasure';
import { EraseStatisticsRequest } from './erasure.dto';

@Controller('api/analytics')
export class StatisticsController {
  constructor(
    private readonly reader: PageReader,
    private readonly erasure: Erasure,
  ) {}

  /** Erase all of the page's traffic so far, for good: its statistics and its raw events. Counting goes on. */
  @Delete()
  @Can('manage')
  @HttpCode(204)
  async erase(@Caller() { pageId }: Actor, @Body() { username }: EraseStatisticsRequest): Promise<void> {
    const page = await this.reader.current(pageId);
    if (usernameKey(username.trim().replace(/^@/, '')) !== usernameKey(page.username))
      throw invalid('confirmation_wrong', msg.confirmationWrong({ username: page.username }));
    await this.erasure.eraseAllTraffic(pageId);
  }
}
