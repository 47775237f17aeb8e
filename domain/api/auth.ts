import type { PageView } from './page';

type ProfileFields = 'username' | 'displayName' | 'bio' | 'profilePicture' | 'isVerified' | 'settings' | 'updatedAt';

export interface UserView extends Pick<PageView, ProfileFields> {
  id: string;
  pageId: string;
  email: string;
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
