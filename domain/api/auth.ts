import { emailKey } from '../accounts/email';
import type { AssistantSettings } from '../assistant/settings';
import type { PageFields } from '../page/page-fields';
import type { PageView } from './page';

type ProfileFields = 'username' | 'profilePicture' | 'isVerified' | 'settings' | 'updatedAt';

/** The profile is that of the account's first page. With no page, `pageId` and its texts are empty. */
export interface UserView extends Pick<PageView, ProfileFields>, Pick<PageFields, 'displayName' | 'bio'> {
  id: string;
  /** Of your first page, whose profile this has too. Empty if you have none. */
  pageId: string;
  /** Empty if the account has none. */
  email: string;
  /** The address, or else the phone number, or else what it signed up with. */
  accountName: string;
  /** False for someone who was only invited, on a site that takes no sign-ups. */
  mayCreatePages: boolean;
  /** Only for an operator. */
  isOperator?: true;
  /** Of your mail and of the app, such as `de`. Null until one is chosen. */
  language: string | null;
  assistant: AssistantSettings;
  createdAt: string;
}

export interface AccountLanguage {
  language: string;
}

/** Has no token while the address awaits confirmation. */
export interface Registered {
  /** Absent while the address awaits confirmation. */
  accessToken?: string;
  user: UserView;
  /** While it does: whether the mail went out. */
  confirmationSent?: boolean;
  /** The mail server has not taken the mail yet. It is sent once it does. */
  isMailDelayed?: boolean;
}

export interface SignedIn {
  accessToken: string;
  user: UserView;
}

export const LINK_KINDS = ['confirm', 'reset', 'sign-in'] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** A way to sign in besides the address and the password. */
export interface OtherWayIn {
  id: string;
  type: 'passkey' | 'phone' | 'sso' | 'solana';
  /** The passkey's name, the number, the wallet, or whom the provider knows. */
  label: string;
  /** Not known for a phone number. */
  addedAt?: string;
}

/** What using a mailed link would do. */
export interface MailedLink {
  email: string;
  /** Whether using the link ends the account's present password. */
  needsPassword: boolean;
  /** How many API keys and connected apps end with that. */
  keyCount: number;
  /** These end with it too, unless their ids are sent as `keep`. Absent if there are none. */
  waysIn?: OtherWayIn[];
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
  const key = emailKey(email.trim());
  return providers.find(({ domains }) => domains.some((domain) => key.endsWith(emailKey(`@${domain}`))));
}

export interface BrowserRedirect {
  /** Send the browser here. */
  url: string;
}
