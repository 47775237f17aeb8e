import { Body, Controller, HttpCode, Patch, Post, Put } from '@nestjs/common';
import { ApiBearerAuth } from '@nestjs/swagger';
import { Caller } from '../access/access-guard';
import type { Editor } from '../access/actor';
import { PageEditing } from './page-editing';
import { ApplyThemeRequest, CustomizeThemeRequest, RestoreThemeRequest, type ThemeBody } from './theme.dto';

@Controller('api/theme')
@ApiBearerAuth()
export class ThemeController {
  constructor(private readonly editing: PageEditing) {}

  /** Apply a built-in theme, which clears your custom settings. */
  @Put()
  async apply(@Caller() editor: Editor, @Body() { id }: ApplyThemeRequest): Promise<ThemeBody> {
    return (await this.editing.send(editor, { type: 'ApplyTheme', themeId: id })).theme;
  }

  /** Change colors and styles. */
  @Patch()
  async customize(@Caller() editor: Editor, @Body() request: CustomizeThemeRequest): Promise<ThemeBody> {
    return (await this.editing.send(editor, { type: 'CustomizeTheme', changes: request.customSettings })).theme;
  }

  /** Undo: go back to a theme as you read it earlier. */
  @Post('restore')
  @HttpCode(200)
  async restore(@Caller() editor: Editor, @Body() { id, customSettings }: RestoreThemeRequest): Promise<ThemeBody> {
    return (await this.editing.send(editor, { type: 'RestoreTheme', themeId: id, customSettings })).theme;
  }
}
