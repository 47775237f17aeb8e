import type { ButtonStyle, PageSettings } from '../../../../domain/page/page-settings';
import type { AutoSortMode } from '../../../../domain/page/profile';
import type { FontFamily } from '../../../../domain/theme/settings';
import type { ThemeId } from '../../../../domain/theme/themes';

export class PageSettingsBody implements PageSettings {
  theme!: ThemeId;
  backgroundColor!: string;
  buttonStyle!: ButtonStyle;
  fontFamily!: FontFamily;
  analyticsEnabled!: boolean;
  autoSort!: AutoSortMode;
}

/** What the answers about a user and about a page share. */
export class ProfileBody {
  username!: string;
  displayName!: string;
  bio!: string;
  /** The address of the picture. */
  profilePicture!: string | null;
  isVerified!: boolean;
  settings!: PageSettingsBody;
  createdAt!: string;
  updatedAt!: string;
}
