import type { ThemeId } from '../theme/themes';
import type { PlatformId } from './platforms';
import type { PublicView } from './public-view';

/** An invented creator, for example pages and `linkfold demo`. Every address is under example.com. */
export interface Sample {
  username: string;
  displayName: string;
  bio: string;
  theme: ThemeId;
  timeZone: string;
  links: { title: string; description?: string }[];
  platforms: PlatformId[];
}

export const SAMPLES: [Sample, Sample, Sample] = [
  {
    username: 'sample_musician',
    displayName: 'Sample Musician',
    bio: 'Slow synth songs for night drives. New EP out now.',
    theme: 'sunset',
    timeZone: 'America/Los_Angeles',
    links: [
      { title: '🎧 Listen to the new EP' },
      { title: 'Tour dates', description: 'Twelve cities this spring' },
      { title: 'Vinyl and shirts' },
      { title: 'Join the mailing list' },
    ],
    platforms: ['instagram', 'youtube', 'tiktok', 'email'],
  },
  {
    username: 'sample_coach',
    displayName: 'Sample Coach',
    bio: 'Trail running for people with day jobs.',
    theme: 'forest',
    timeZone: 'Europe/Berlin',
    links: [
      { title: 'Book a free first call', description: 'Twenty minutes, no strings' },
      { title: 'My 10-week plan' },
      { title: 'Saturday group runs' },
    ],
    platforms: ['instagram', 'linkedin', 'website'],
  },
  {
    username: 'sample_studio',
    displayName: 'Sample Studio',
    bio: 'Small-batch ceramics, thrown and glazed by hand.',
    theme: 'ocean',
    timeZone: 'Australia/Melbourne',
    links: [{ title: 'Shop the winter firing' }, { title: 'Weekend workshops' }, { title: 'Wholesale catalog' }],
    platforms: ['instagram', 'facebook', 'email'],
  },
];

export const sampleUrl = (sample: Sample, index: number) => `https://example.com/${sample.username}/${index + 1}`;

export function sampleView(sample: Sample, theme = sample.theme): PublicView {
  const { username, displayName, bio } = sample;
  return {
    username,
    displayName,
    bio,
    seoTitle: '',
    seoDescription: '',
    pictureId: null,
    isVerified: false,
    isSample: false,
    theme: { id: theme, customSettings: {} },
    links: sample.links.map((link, index) => ({
      id: `link${index}`,
      description: '',
      thumbnailId: null,
      type: 'website',
      icon: '',
      display: 'button',
      url: sampleUrl(sample, index),
      ...link,
    })),
    socialLinks: sample.platforms.map((platform) => ({ id: platform, platform, url: 'https://example.com' })),
  };
}
