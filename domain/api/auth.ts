import type { AssistantSettings } from '../assistant/settings';
import type { PageView } from './page';

type ProfileFields = 'username' | 'displayName' | 'bio' | 'profilePicture' | 'isVerified' | 'settings' | 'updatedAt';

/** The profile is that of the account's first page. With no page, `pageId` and its texts are empty. */
export interface UserView extends Pick<PageView, ProfileFields> {
  id: string;
  pageId: string;
  /** Empty if the account has none. */
  email: string;
  /** The address, or else the phone number, or else what it signed up with. */
  accountName: string;
  /** False for someone who was only invited, on a site that takes no sign-ups. */
  mayCreatePages: boolean;
  isOperator?: true;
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

export const LINK_KINDS = ['confirm', 'reset', 'sign-in'] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** What using a mailed link would do. */
export interface MailedLink {
  email: string;
  /** Whether it ends the account's present password. */
  needsPassword: boolean;
  /** How many API keys end with that. */
  keyCount: number;
}

/** One of the two. */
export interface Contact {
  email?: string;
  phone?: string;
}

export interface Provider {
  id: string;
  name: string;
  /** The email domains that it signs in. */
  domains: string[];
}

/** The ways to sign in that this installation has set up, besides a password. */
export interface SignInMethods {
  emailCodes: boolean;
  phone: boolean;
  /** `unused` until someone has added one. `off` where the site's address rules them out. */
  passkeys: 'off' | 'unused' | 'used';
  providers: Provider[];
  solana: boolean;
  captcha: boolean;
}

/** What a provider added to the address when it sent the browser back. */
export interface SsoCallback {
  provider: string;
  query: string;
}

export interface SignedMessage {
  chain: string;
  message: string;
  /** Base64. */
  signature: string;
}

/** The provider that an address's domain is routed to. */
export function providerFor<Routed extends Provider>(email: string, providers: Routed[]): Routed | undefined {
  const [, domain = ''] = email.trim().toLowerCase().split('@');
  return providers.find(({ domains }) => domains.includes(domain));
}
