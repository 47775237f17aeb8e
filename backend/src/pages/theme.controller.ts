import { Body, Controller, HttpCode, Patch, Post, Put } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { ThemeChoice } from '@domain/theme/theme-choice';
import type { Actor } from '../access/actor';
import { AlsoOnDraft, Caller, Can } from '../platform/http/route-access';
import { ChangePage } from './change-page';
import { ApplyThemeRequest, CustomizeThemeRequest, RestoreThemeRequest } from './theme.dto';

@Controller('api/theme')
@AlsoOnDraft()
@Can('edit')
export class ThemeController {
  constructor(private readonly commands: CommandBus) {}

  /** Apply a built-in theme, which clears your custom settings. */
  @Put()
  async apply(@Caller() actor: Actor, @Body() { id }: ApplyThemeRequest): Promise<ThemeChoice> {
    return (await this.commands.execute(new ChangePage(actor, { type: 'ApplyTheme', themeId: id }))).theme;
  }

  /** Change colors and styles. */
  @Patch()
  async customize(
    @Caller() actor: Actor,
    @Body() { customSettings: changes, expected }: CustomizeThemeRequest,
  ): Promise<ThemeChoice> {
    return (await this.commands.execute(new ChangePage(actor, { type: 'CustomizeTheme', changes, expected }))).theme;
  }

  /** Undo: go back to a theme as you read it earlier. */
  @Post('restore')
  @HttpCode(200)
  async restore(@Caller() actor: Actor, @Body() { id, customSettings }: RestoreThemeRequest): Promise<ThemeChoice> {
    return (await this.commands.execute(new ChangePage(actor, { type: 'RestoreTheme', themeId: id, customSettings })))
      .theme;
  }
}
