import { Fields, Optional, Text } from '../platform/http/validation';

export class ApplyThemeRequest {
  /** A built-in theme. `classic` is another name for `default`. */
  @Text() id!: string;
}

export class CustomizeThemeRequest {
  /** Merged into the current ones. A null value gives that setting back to the theme. */
  @Fields() customSettings!: Record<string, unknown>;
  /** The values that you last read, by field. If the change would overwrite any other, it is refused with 409 `changed_meanwhile`. */
  @Optional() @Fields() expected?: Record<string, unknown>;
}

export class RestoreThemeRequest {
  @Text() id!: string;
  /** Replace the current ones. */
  @Fields() customSettings!: Record<string, unknown>;
}
