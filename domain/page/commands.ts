import type { LinkInput, NewLink } from './link';
import type { ImportedContent, ListName, Page } from './page';
import type { NewSocialLink, SocialLinkChanges } from './social-link';

/** Values that `decide` still has to check. */
type Unchecked = Record<string, unknown>;

export interface PageChanges {
  username?: string;
  displayName?: string;
  bio?: string;
  seoTitle?: string;
  seoDescription?: string;
  timeZone?: string;
  isPublished?: boolean;
  settings?: Unchecked;
}

/** No route sends these. */
export type OperatorCommand = { type: 'SetVerified'; isVerified: boolean } | { type: 'SetBlocked'; isBlocked: boolean };

/** The server fills these in from what it has read. */
export type PreparedCommand =
  | { type: 'RestoreVersion'; past: Page }
  | { type: 'Undo'; before: Page; after: Page }
  | { type: 'Import'; content: ImportedContent; basedOnVersion: number }
  | { type: 'SortLinks'; linkIds: string[]; basedOnVersion: number };

export type PageCommand =
  | OperatorCommand
  | PreparedCommand
  | { type: 'CreatePage'; username: string; displayName: string; timeZone: string; isSample?: boolean }
  | { type: 'UpdatePage'; changes: PageChanges }
  | { type: 'ChangePicture'; pictureId: string | null }
  | { type: 'AddLink'; link: NewLink }
  | { type: 'UpdateLink'; linkId: string; changes: LinkInput }
  | { type: 'AddSocialLink'; link: NewSocialLink }
  | { type: 'UpdateSocialLink'; linkId: string; changes: SocialLinkChanges }
  | { type: 'RemoveLink'; list: ListName; linkId: string }
  | { type: 'RestoreLink'; list: ListName; linkId: string }
  | { type: 'ReorderLinks'; list: ListName; linkIds: string[] }
  | { type: 'ApplyTheme'; themeId: string }
  | { type: 'CustomizeTheme'; changes: Unchecked }
  | { type: 'RestoreTheme'; themeId: string; customSettings: Unchecked };
