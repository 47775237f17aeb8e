import { IsIn } from 'class-validator';
import { Text } from '@backend/platform/http/validation';
import { KEY_ACCESS, type KeyAccess } from '@domain/api/keys';

export class AllowAppRequest {
  @Text() pageId!: string;
  @IsIn(KEY_ACCESS) access!: KeyAccess;
}
