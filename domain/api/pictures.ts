import type { UploadType } from '../blocks/kind';

export interface Uploaded {
  id: string;
  url: string;
  /** Only if the picture differs from the file, as an animation that will not move does: the sentences to show. */
  notice?: string;
}

/** `promised` is a file that subscribers still have, or await, a link to. Only earlier versions show one `inHistory`. */
export type UploadStatus = 'onPage' | 'sold' | 'promoted' | 'promised' | 'inHistory' | 'unused';

export interface Upload {
  id: string;
  type: UploadType;
  /** Empty for a file, which is served only through its block. */
  url: string;
  bytes: number;
  uploadedAt: string;
  status: UploadStatus;
  /** When an unused one is due to be deleted. */
  expiresAt: string | null;
}

export interface UploadList {
  usedBytes: number;
  quotaBytes: number;
  /** Newest first. */
  items: Upload[];
}

export interface UploadedFile {
  id: string;
  bytes: number;
}
