import type { AssistantSettings } from '../assistant/settings';
import type { PageView } from './page';

type ProfileFields = 'username' | 'displayName' | 'bio' | 'profilePicture' | 'isVerified' | 'settings' | 'updatedAt';

export interface UserView extends Pick<PageView, ProfileFields> {
  id: string;
  pageId: string;
  email: string;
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
