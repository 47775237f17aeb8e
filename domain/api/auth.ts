import type { AssistantSettings } from '../assistant/settings';
import type { PageView } from './page';

type ProfileFields = 'username' | 'displayName' | 'bio' | 'profilePicture' | 'isVerified' | 'settings' | 'updatedAt';

/** The profile is that of the account's first page. With no page, `pageId` and its texts are empty. */
export interface UserView extends Pick<PageView, ProfileFields> {
  id: string;
  pageId: string;
  email: string;
  /** False for someone who was only invited, on a site that takes no sign-ups. */
  mayCreatePages: boolean;
  assistant: AssistantSettings;
  createdAt: string;
}

/** Has no token while the address awaits confirmation. */
export interface Registered {
  accessToken?: string;
  user: UserView;
  confirmationSent?: boolean;
}

export interface SignedIn {
  accessToken: string;
  user: UserView;
}

/** What using a confirmation or reset link would do. */
export interface MailedLink {
  email: string;
  /** Whether it ends the account's present password. */
  needsPassword: boolean;
  /** How many API keys end with that. */
  keyCount: number;
}
