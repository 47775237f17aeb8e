import { Fields, Optional, OptionalFlag } from '../platform/http/validation';

export class UpdateAssistantRequest {
  /** Off also closes the MCP server to your keys. */
  @OptionalFlag() enabled?: boolean;
  /** Any of the capabilities, each true or false. */
  @Optional() @Fields() capabilities?: Record<string, unknown>;
  /** From 1 to 1,000. */
  @Optional() requestsPerHour?: number;
  @OptionalFlag() cacheEnabled?: boolean;
  /** From 1 to 60. */
  @Optional() cacheMinutes?: number;
  /** From 0 to 5,000. */
  @Optional() delayMs?: number;
}
