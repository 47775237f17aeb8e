import { Controller, Get } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Public } from '../accounts/access';
import { Settings } from '../installation/settings';
import { GetSiteTotals } from './get-site-totals';
import type { SiteBody, SiteTotalsBody } from './site.dto';

@Controller('api/site')
export class SiteController {
  constructor(
    private readonly settings: Settings,
    private readonly queries: QueryBus,
  ) {}

  /** Read who runs this installation, and how. */
  @Get()
  @Public()
  info(): SiteBody {
    const { smtpUrl, visitorId, operatorName = null, operatorContact = null } = this.settings;
    return { sendsMail: smtpUrl !== undefined, visitorId, operatorName, operatorContact };
  }

  /** Count this installation's pages, links and clicks, without sample data. */
  @Get('totals')
  @Public()
  totals(): Promise<SiteTotalsBody> {
    return this.queries.execute(new GetSiteTotals());
  }
}
