import { Text } from '@backend/platform/http/validation';

export class LookupRequest {
  @Text('URL is required') url!: string;
}
