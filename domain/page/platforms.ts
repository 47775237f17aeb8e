import { tryUrl } from './address';

export interface Platform {
  label: string;
  color: string;
  placeholder: string;
  /** For platforms with handles: the profile address around `{}`, and the hosts of pasted addresses. */
  profile?: { template: string; hosts: string[] };
}

const handles = (label: string, color: string, template: string, ...hosts: string[]): Platform => ({
  label,
  color,
  placeholder: '@username or profile URL',
  profile: { template, hosts },
});

export const PLATFORMS = {
  instagram: handles('Instagram', '#d62976', 'https://instagram.com/{}', 'instagram.com', 'instagr.am'),
  twitter: handles('Twitter', '#000000', 'https://twitter.com/{}', 'twitter.com', 'x.com'),
  facebook: handles('Facebook', '#0866ff', 'https://facebook.com/{}', 'facebook.com', 'fb.com', 'fb.me'),
  linkedin: handles('LinkedIn', '#0a66c2', 'https://linkedin.com/in/{}', 'linkedin.com'),
  youtube: handles('YouTube', '#ff0000', 'https://youtube.com/@{}', 'youtube.com', 'youtu.be'),
  tiktok: handles('TikTok', '#000000', 'https://tiktok.com/@{}', 'tiktok.com'),
  github: handles('GitHub', '#181717', 'https://github.com/{}', 'github.com'),
  website: { label: 'Website', color: '#475569', placeholder: 'example.com' },
  email: { label: 'Email', color: '#b45309', placeholder: 'you@example.com' },
} satisfies Record<string, Platform>;

export type PlatformId = keyof typeof PLATFORMS;

export const PLATFORM_IDS = Object.keys(PLATFORMS) as PlatformId[];

export const isPlatformId = (id: string): id is PlatformId => Object.hasOwn(PLATFORMS, id);

export const platformOf = (id: string): Platform => (isPlatformId(id) ? PLATFORMS[id] : PLATFORMS.website);

/** The platform whose site an address is on. */
export function platformAt(address: string): PlatformId | undefined {
  const hostname = tryUrl(address)?.hostname ?? '';
  const isOn = (host: string) => hostname === host || hostname.endsWith(`.${host}`);
  return PLATFORM_IDS.find((id) => platformOf(id).profile?.hosts.some(isOn));
}
