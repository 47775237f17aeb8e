import { IgnoresUnknownFields, OptionalText, Text } from '@backend/platform/http/validation';

export class DomainRequest {
  /** Like `links.example.com`. It is served with and without `www.`. */
  @Text() host!: string;
}

// Caddy may add parameters of its own.
@IgnoresUnknownFields()
export class AllowedRequest {
  @OptionalText() domain?: string;
}
