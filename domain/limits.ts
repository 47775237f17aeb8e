const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  jsonBodyBytes: 64 * KB,
  trackingBodyBytes: 4 * KB,
  urlLength: 4096,
  links: 500,
  socialLinks: 50,
  pageTextBytes: 512 * KB,
  /** For each page, in `editMinutes`. */
  edits: 1000,
  editBytes: 5 * MB,
  editMinutes: 5,
  pictureBytes: 15 * MB,
  pictureMegapixels: 60,
  pictureQuotaBytes: 100 * MB,
  /** For each member of a page. */
  apiKeys: 20,
  /** Of one account, in any role. */
  pages: 100,
  /** Of one page, with its open invitations. */
  members: 50,
  importBytes: 10 * MB,
} as const;

export function formatBytes(bytes: number): string {
  return bytes >= MB ? `${Math.round(bytes / MB)} MB` : `${Math.round(bytes / KB)} KB`;
}
