import { ArrayNotEmpty, IsIn } from 'class-validator';
import { saying } from '@backend/platform/http/field-rules';
import { Text } from '@backend/platform/http/validation';
import { WEBHOOK_EVENTS, type WebhookEvent } from '@domain/api/webhooks';
import { msg as requestMsg } from '@domain/messages/request.generated';

const SOME_EVENTS = saying(requestMsg.mustBeSomeOf({ field: 'events', choices: WEBHOOK_EVENTS.join(', ') }));

export class NewWebhookRequest {
  /** On the public web, at port 80, 443, 8080 or 8443. */
  @Text(requestMsg.urlRequired()) url!: string;
  @IsIn(WEBHOOK_EVENTS, { ...SOME_EVENTS, each: true })
  @ArrayNotEmpty(SOME_EVENTS)
  events!: WebhookEvent[];
}
