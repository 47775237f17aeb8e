import type { LinkDetails } from '../../../../domain/api/page';
import { Text } from '../../platform/http/validation';

export class LookupRequest {
  @Text('URL is required') url!: string;
}

export class LinkDetailsBody implements LinkDetails {
  title!: string;
  description!: string;
  /** A copy of the site's picture, now among your uploads. */
  thumbnailId!: string | null;
}
