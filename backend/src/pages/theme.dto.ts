import type { ThemeChoice } from '../../../domain/theme/theme-choice';
import type { ThemeId } from '../../../domain/theme/themes';
import { Fields, Text } from '../platform/http/validation';

export class ApplyThemeRequest {
  /** A built-in theme. `classic` is another name for `default`. */
  @Text() id!: string;
}

export class CustomizeThemeRequest {
  /** Merged into the current ones. A null value gives that setting back to the theme. */
  @Fields() customSettings!: Record<string, unknown>;
}

export class RestoreThemeRequest {
  @Text() id!: string;
  /** Replace the current ones. */
  @Fields() customSettings!: Record<string, unknown>;
}

export class ThemeBody implements ThemeChoice {
  id!: ThemeId;
  /** The settings that override the theme's own. */
  customSettings!: Record<string, unknown>;
}
