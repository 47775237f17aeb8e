import { IsIn } from 'class-validator';
import type { ConnectedAppView, ConnectionRequest } from '../../../../domain/api/connected-apps';
import { KEY_ACCESS, type KeyAccess } from '../../../../domain/api/keys';
import { Text } from '../../platform/http/validation';

export class ConnectionRequestBody implements ConnectionRequest {
  /** The app's own claim. */
  appName!: string;
  /** Where the browser goes next, which the app cannot fake. */
  returnsTo!: string;
}

export class ConnectedAppBody extends ConnectionRequestBody implements ConnectedAppView {
  id!: string;
  pageId!: string;
  access!: KeyAccess;
  createdAt!: string;
  lastUsedAt!: string | null;
}

export class AllowAppRequest {
  @Text() pageId!: string;
  @IsIn(KEY_ACCESS) access!: KeyAccess;
}
