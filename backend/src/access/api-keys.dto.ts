import { IsIn } from 'class-validator';
import { KEY_ACCESS, type KeyAccess } from '@domain/api/keys';
import { msg as requestMsg } from '@domain/messages/request.generated';
import { Text } from '../platform/http/validation';

export class CreateKeyRequest {
  @Text(requestMsg.nameRequired()) name!: string;
  /** `read` allows only GET requests and the MCP tools that read. */
  @IsIn(KEY_ACCESS) access!: KeyAccess;
}
