import { Module } from '@nestjs/common';
import { ChangePageHandler } from './change-page';
import { EditLimits } from './edit-limits';
import { GetPageHandler } from './get-page';
import { LinksController } from './links.controller';
import { PageEditing } from './page-editing';
import { PageController } from './page.controller';
import { PicturesModule } from './pictures/pictures.module';
import { ReadModelsModule } from './read-models.module';
import { SocialLinksController } from './social-links.controller';
import { ThemeController } from './theme.controller';
import { UsernameClaims } from './username-claims';

@Module({
  imports: [PicturesModule, ReadModelsModule],
  controllers: [PageController, LinksController, SocialLinksController, ThemeController],
  providers: [ChangePageHandler, GetPageHandler, EditLimits, PageEditing, UsernameClaims],
  exports: [PageEditing, ReadModelsModule, UsernameClaims],
})
export class PagesModule {}
