import { Text } from '@backend/platform/http/validation';
import { msg as requestMsg } from '@domain/messages/request.generated';

export class LookupRequest {
  @Text(requestMsg.urlRequired) url!: string;
}
