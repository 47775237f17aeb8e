import type { PageView } from './page';

type ProfileFields = 'username' | 'displayName' | 'bio' | 'profilePicture' | 'isVerified' | 'settings' | 'updatedAt';

export interface UserView extends Pick<PageView, ProfileFields> {
  id: string;
  pageId: string;
  email: string;
  createdAt: string;
}

export interface SignedIn {
  accessToken: string;
  user: UserView;
}
