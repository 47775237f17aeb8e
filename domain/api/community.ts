/** What the operator has made of the site in the console. Null and empty leave Linkfold's own. */
export interface SiteBranding {
  name: string;
  /** As hex. */
  color: string | null;
  /** For people whose own is not among the seven, and for the accounts that the operator makes. */
  language: string | null;
  /** Markdown, shown in place of the landing page. */
  frontPage: string;
  hasDirectory: boolean;
  /** Relative to the installation's address. */
  logoPath: string | null;
}

export const NO_BRANDING: SiteBranding = {
  name: '',
  color: null,
  language: null,
  frontPage: '',
  hasDirectory: false,
  logoPath: null,
};

export const DIRECTORY_PAGE_SIZE = 24;

/** No more than its page shows to visitors. */
export interface DirectoryEntry {
  username: string;
  displayName: string;
  bio: string;
  pictureId: string | null;
  url: string;
}

export interface InvitedPerson {
  line: number;
  email: string;
  username: string;
  displayName: string;
  /** `known` has an account already, which stays as it is. */
  outcome: 'invited' | 'known' | 'refused';
  /** Why it was refused, or a warning about one that is invited. */
  reason?: string;
  /** For choosing a password, on a site that sends no mail. */
  link?: string;
}

export interface BackupState {
  /** Null unless BACKUP_DIR is set. */
  schedule: { folder: string; everyHours: number; keep: number; isEncrypted: boolean } | null;
  lastGood: { at: string; file: string; bytes: number } | null;
  /** Of the latest try, unless it succeeded. */
  failure: { at: string; message: string } | null;
  isTooOld: boolean;
  /** One has been asked for, or is being written. */
  isDue: boolean;
}

export const siteNameOf = ({ name }: Pick<SiteBranding, 'name'>) => name || 'Linkfold';
