export interface Uploaded {
  id: string;
  url: string;
  /** Only for an animation that will not move: the sentence to show. */
  notice?: string;
}

/** `inHistory` is a picture that only earlier versions of the page show. */
export type UploadStatus = 'onPage' | 'inHistory' | 'unused';

export interface Upload {
  id: string;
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
