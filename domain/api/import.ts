import type { Block } from '../blocks/block';
import type { Link } from '../page/link';
import type { PageFields } from '../page/page-fields';
import type { SocialLink } from '../page/social-link';
import type { ImportedProfile } from '../page/state';

export type ImportFormat = 'linktree' | 'linkstack' | 'linkfold' | 'table' | 'lines' | 'bookmarks' | 'webpage';

export interface ImportNote {
  entry: string;
  reason: string;
}

/** Something that the file leaves open. */
export interface ImportQuestion {
  id: string;
  text: string;
  /** From the file. */
  examples: string[];
  choices: { value: string; label: string }[];
  /** The choice that this preview goes by: the one that was sent, or else a cautious guess. */
  answer: string;
}

/** The chosen value, by the question's id. */
export type ImportAnswers = Partial<Record<string, string>>;

export type ProfileField = keyof ImportedProfile;

export interface ImportPreview {
  format: ImportFormat;
  /** What the file has. */
  profile: Partial<PageFields> & { themeId?: string; hasPicture?: boolean };
  /** The parts of it that go on the page. */
  takes: ProfileField[];
  /** The parts that the page has its own of, and keeps. */
  keeps: ProfileField[];
  blocks: Block[];
  /** The links and headings among the blocks. */
  links: Link[];
  socialLinks: SocialLink[];
  skipped: ImportNote[];
  /** Taken, but shortened or otherwise changed. */
  adjusted: ImportNote[];
  /** How many of those notes say that a picture could not be copied. */
  picturesLost: number;
  /** What the file leaves open. */
  questions: ImportQuestion[];
  /** The page's version. After applying, restoring `undoVersion` takes the import back. */
  version: number;
  /** After applying: restore this version to undo the import. */
  undoVersion?: number;
}
