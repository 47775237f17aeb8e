/** The app's routes. The server answers any other path with the app too, but as a 404. */
export const SCREENS = {
  landing: '/',
  /** The landing page again, for when `ROOT_PAGE` has taken its place. */
  about: '/about',
  auth: '/auth',
  confirmEmail: '/auth/confirm',
  resetPassword: '/auth/reset',
  signInLink: '/auth/link',
  ssoCallback: '/auth/callback',
  connectApp: '/connect',
  invitation: '/invitation',
  pages: '/pages',
  promotions: '/promotions',
  promotionReport: '/promotions/report',
  workspace: '/workspace',
  joinWorkspace: '/workspace/join',
  directory: '/directory',
  team: '/team',
  subscribers: '/subscribers',
  mailings: '/mailings',
  shortLinks: '/short-links',
  inbox: '/inbox',
  payments: '/payments',
  dashboard: '/dashboard',
  builder: '/builder',
  links: '/links',
  customize: '/customize',
  profile: '/profile',
  preview: '/preview',
  analytics: '/analytics',
  clientReport: '/analytics/report',
  sharedReport: '/report',
  history: '/history',
  assistant: '/ai-assistant',
  mcpSettings: '/mcp-settings',
  admin: '/admin',
  examples: '/examples',
  help: '/help',
  privacy: '/privacy',
  terms: '/terms',
  contact: '/contact',
} as const;

/** Views of one editor. */
export const EDITOR_SCREENS: string[] = [SCREENS.builder, SCREENS.links, SCREENS.customize];

/** A screen's path may follow `/p/{pageId}`, which chooses the page. Without it, the app shows the account's first. */
export const CHOSEN_PAGE = /^\/p\/([\w-]+)(?=\/|$)/;

/** After that may come `/draft`, which has the editing screens work on the page's draft. */
export const ON_DRAFT = /^\/draft(?=\/|$)/;
