import type { LinkInput, NewLink } from './link';
import type { ImportedContent, ListName, Page } from './page';
import type { NewSocialLink, SocialLinkChanges } from './social-link';

/** Values that `decide` still has to check. */
type Unchecked = Record<string, unknown>;

/** The values that a form started from. A change that would overwrite any other value is refused. */
export type Expected = Unchecked;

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
  | { type: 'CopyPage'; source: Page }
  | { type: 'RestoreVersion'; past: Page }
  | { type: 'Undo'; before: Page; after: Page }
  | { type: 'Import'; content: ImportedContent; basedOnVersion: number }
  | { type: 'SortLinks'; linkIds: string[]; basedOnVersion: number };

export type PageCommand =
  | OperatorCommand
  | PreparedCommand
  | { type: 'CreatePage'; ownerId: string; username: string; displayName: string; timeZone: string; isSample?: boolean }
  | { type: 'UpdatePage'; changes: PageChanges; expected?: Expected }
  | { type: 'ChangePicture'; pictureId: string | null }
  | { type: 'AddLink'; link: NewLink }
  | { type: 'UpdateLink'; linkId: string; changes: LinkInput; expected?: Expected }
  | { type: 'AddSocialLink'; link: NewSocialLink }
  | { type: 'UpdateSocialLink'; linkId: string; changes: SocialLinkChanges; expected?: Expected }
  | { type: 'RemoveLink'; list: ListName; linkId: string }
  | { type: 'RestoreLink'; list: ListName; linkId: string }
  | { type: 'ReorderLinks'; list: ListName; linkIds: string[] }
  | { type: 'ApplyTheme'; themeId: string }
  | { type: 'CustomizeTheme'; changes: Unchecked; expected?: Expected }
  | { type: 'RestoreTheme'; themeId: string; customSettings: Unchecked };
