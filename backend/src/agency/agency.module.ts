import { Module } from '@nestjs/common';
import { PagesModule } from '../pages/pages.module';
import { OverviewController } from './overview/overview.controller';
import { Placements } from './promotions/placements';
import { PromotionReports } from './promotions/promotion-reports';
import { PromotionReportsController } from './promotions/promotion-reports.controller';
import { PromotionViews } from './promotions/promotion-views';
import { Promotions } from './promotions/promotions';
import { PromotionsController } from './promotions/promotions.controller';
import { BrandController } from './workspaces/brand.controller';
import { JoiningController } from './workspaces/joining.controller';
import { Looks } from './workspaces/looks';
import { PeopleController } from './workspaces/people.controller';
import { WorkspacesController } from './workspaces/workspaces.controller';

@Module({
  imports: [PagesModule],
  controllers: [
    BrandController,
    JoiningController,
    OverviewController,
    PeopleController,
    PromotionReportsController,
    PromotionsController,
    WorkspacesController,
  ],
  providers: [Looks, Placements, PromotionReports, Promotions, PromotionViews],
})
export class AgencyModule {}
