import { ArrayNotEmpty, IsIn } from 'class-validator';
import { Text } from '@backend/platform/http/validation';
import { WEBHOOK_EVENTS, type WebhookEvent } from '@domain/api/webhooks';

const SOME_EVENTS = { message: `events must be a list of one or more of ${WEBHOOK_EVENTS.join(', ')}` };

export class NewWebhookRequest {
  /** On the public web, at port 80, 443, 8080 or 8443. */
  @Text('URL is required') url!: string;
  @IsIn(WEBHOOK_EVENTS, { ...SOME_EVENTS, each: true })
  @ArrayNotEmpty(SOME_EVENTS)
  events!: WebhookEvent[];
}
