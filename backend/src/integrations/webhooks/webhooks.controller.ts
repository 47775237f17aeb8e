import { Body, Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { Caller, Can } from '@backend/platform/http/route-access';
import type { DeliveryView, NewWebhook, WebhookView } from '@domain/api/webhooks';
import { Webhooks } from './webhooks';
import { NewWebhookRequest } from './webhooks.dto';

@Controller('api/webhooks')
@Can('manage')
export class WebhooksController {
  constructor(private readonly webhooks: Webhooks) {}

  /** List the page's webhooks. */
  @Get()
  list(@Caller() { pageId }: Actor): Promise<WebhookView[]> {
    return this.webhooks.list(pageId);
  }

  /** Have events posted to an address, signed by the Standard Webhooks scheme. */
  @Post()
  create(@Caller() actor: Actor, @Body() { url, events }: NewWebhookRequest): Promise<NewWebhook> {
    return this.webhooks.create(actor, url, events);
  }

  /** Delete a webhook, with whatever it has yet to deliver. */
  @Delete(':id')
  @HttpCode(204)
  delete(@Caller() { pageId }: Actor, @Param('id') id: string): Promise<void> {
    return this.webhooks.delete(pageId, id);
  }

  /** List its latest 50 deliveries, newest first. */
  @Get(':id/deliveries')
  deliveries(@Caller() actor: Actor, @Param('id') id: string): Promise<DeliveryView[]> {
    return this.webhooks.deliveries(actor, id);
  }

  /** Post a `test` event to it now. If that arrives, a disabled webhook is switched on again. */
  @Post(':id/test')
  @HttpCode(200)
  test(@Caller() actor: Actor, @Param('id') id: string): Promise<DeliveryView> {
    return this.webhooks.test(actor, id);
  }
}
