import { IsIn } from 'class-validator';
import { KEY_ACCESS, type KeyAccess, type KeyView, type NewKey } from '../../../domain/api/keys';
import { Text } from '../platform/http/validation';

export class CreateKeyRequest {
  @Text('Name is required') name!: string;
  /** `read` allows only GET requests and the MCP tools that read. */
  @IsIn(KEY_ACCESS) access!: KeyAccess;
}

export class KeyBody implements KeyView {
  id!: string;
  name!: string;
  access!: KeyAccess;
  /** The key's last four characters. */
  ending!: string;
  createdAt!: string;
  lastUsedAt!: string | null;
}

export class NewKeyBody extends KeyBody implements NewKey {
  /** Given only this once. */
  key!: string;
}
