import { Module } from '@nestjs/common';
import { PagesModule } from '../pages/pages.module';
import { Dns } from './domains/dns';
import { DomainProbe } from './domains/domain-probe';
import { DomainRecords } from './domains/domain-records';
import { Domains } from './domains/domains';
import { DomainsController } from './domains/domains.controller';
import { OwnDomainController } from './domains/own-domain.controller';
import { GatesController } from './gates/gates.controller';
import { LiveGateway } from './live/live.gateway';
import { MemberMessages } from './live/member-messages';
import { CrawlersController } from './public-page/crawlers.controller';
import { PageHtml } from './public-page/page-html';
import { PagePartsController } from './public-page/page-parts.controller';
import { PagePicturesController } from './public-page/page-pictures.controller';
import { PublicPageController } from './public-page/public-page.controller';
import { ShareImages } from './public-page/share-image/share-images';
import { ClickBuffer } from './short-links/click-buffer';
import { Redirects } from './short-links/redirects';
import { RedirectsController } from './short-links/redirects.controller';
import { Countries } from './tracking/countries';
import { SeenPages } from './tracking/seen-pages';
import { Tracking } from './tracking/track';
import { TrackingIntake } from './tracking/tracking-intake';
import { TrackingController } from './tracking/tracking.controller';
import { Visitors } from './tracking/visitors';

@Module({
  imports: [PagesModule],
  controllers: [
    CrawlersController,
    DomainsController,
    GatesController,
    OwnDomainController,
    PagePartsController,
    PagePicturesController,
    PublicPageController,
    RedirectsController,
    TrackingController,
  ],
  providers: [
    ClickBuffer,
    Countries,
    Dns,
    DomainProbe,
    DomainRecords,
    Domains,
    LiveGateway,
    MemberMessages,
    PageHtml,
    Redirects,
    SeenPages,
    ShareImages,
    Tracking,
    TrackingIntake,
    Visitors,
  ],
  exports: [Dns, Domains, LiveGateway, PageHtml, TrackingIntake, Visitors],
})
export class VisitorsModule {}
