import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post } from '@nestjs/common';
import type { SignedInCaller } from '@backend/identity/sessions/access-token-strategy';
import { BodyLimit } from '@backend/platform/http/bodies';
import { Language } from '@backend/platform/http/language';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, CanOnPromotion, SignedInOnly } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { Promotion, PromotionPreview } from '@domain/api/promotions';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/agency.generated';
import { PromotionViews } from './promotion-views';
import { Promotions } from './promotions';
import { PromotionChangesRequest, PromotionRequest } from './promotions.dto';

@Controller('api/promotions')
export class PromotionsController {
  private readonly changes: RateLimit;
  private readonly previews: RateLimit;

  constructor(
    private readonly promotions: Promotions,
    private readonly views: PromotionViews,
    settings: Settings,
  ) {
    this.changes = new RateLimit(settings, { what: msg.limitedPromotions(), count: 120, perMinutes: 60 });
    this.previews = new RateLimit(settings, { count: 60, perMinutes: 5 });
  }

  /** List your promotions and your workspaces', newest first. */
  @Get()
  @SignedInOnly()
  list(@Caller() { accountId }: SignedInCaller, @Language() language: string): Promise<Promotion[]> {
    return this.views.list(accountId, language);
  }

  /** Put blocks on many pages, now or from `startAt`. It answers at once, and jobs then change the pages. */
  @Post()
  @SignedInOnly()
  @BodyLimit(LIMITS.blockBodyBytes)
  async create(
    @Caller() caller: SignedInCaller,
    @Body() request: PromotionRequest,
    @Language() language: string,
  ): Promise<Promotion> {
    await this.changes.take(caller.accountId);
    return this.views.of(await this.promotions.create(caller, request), language);
  }

  /** See what a new promotion would do, and which pages could not take it. */
  @Post('preview')
  @SignedInOnly()
  @HttpCode(200)
  @BodyLimit(LIMITS.blockBodyBytes)
  async preview(
    @Caller() caller: SignedInCaller,
    @Body() request: PromotionRequest,
    @Language() language: string,
  ): Promise<PromotionPreview> {
    await this.previews.take(caller.accountId);
    return this.views.preview(await this.promotions.planNew(caller, request), language);
  }

  /** The same for a change to one. */
  @Post(':id/preview')
  @CanOnPromotion('edit')
  @HttpCode(200)
  @BodyLimit(LIMITS.blockBodyBytes)
  async previewChange(
    @Caller() caller: SignedInCaller,
    @Param('id') id: string,
    @Body() changes: PromotionChangesRequest,
    @Language() language: string,
  ): Promise<PromotionPreview> {
    await this.previews.take(caller.accountId);
    return this.views.preview(await this.promotions.plan(caller, await this.promotions.byId(id), changes), language);
  }

  /** Change a promotion on all of its pages. Even with no field, it tries again the pages that failed. */
  @Patch(':id')
  @CanOnPromotion('edit')
  @BodyLimit(LIMITS.blockBodyBytes)
  async update(
    @Caller() caller: SignedInCaller,
    @Param('id') id: string,
    @Body() changes: PromotionChangesRequest,
    @Language() language: string,
  ): Promise<Promotion> {
    await this.changes.take(caller.accountId);
    return this.views.of(await this.promotions.update(caller, id, changes), language);
  }

  /** Take a promotion off its pages. Its report stays. */
  @Delete(':id')
  @CanOnPromotion('edit')
  @HttpCode(204)
  async withdraw(@Caller() caller: SignedInCaller, @Param('id') id: string): Promise<void> {
    await this.changes.take(caller.accountId);
    await this.promotions.withdraw(caller, id);
  }

  /** Delete a promotion that is over, with its report. Its pages keep their statistics. */
  @Delete(':id/record')
  @CanOnPromotion('edit')
  @HttpCode(204)
  forget(@Param('id') id: string): Promise<void> {
    return this.promotions.forget(id);
  }
}
