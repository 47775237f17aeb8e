import { SITE_COLORS } from './branding';

/** Linkfold's own colours: ink and teal on warm paper, with an apricot fold. CSS reads them as `--ink` and so on. */
export const COLORS = {
  paper: '#f7f4ee',
  surface: '#ffffff',
  sunken: '#efebe2',
  line: '#e5dfd3',
  'line-strong': '#b9b2a3',
  ink: '#1c2523',
  muted: '#565f5c',
  brand: '#0b5d54',
  'brand-deep': '#0a3d38',
  'brand-edge': '#3f8d83',
  'brand-hover': '#cde4de',
  'brand-soft': '#dfeeea',
  /** Apart from the brand's, as a site's own may be red. */
  good: '#0b5d54',
  'good-soft': '#dfeeea',
  accent: '#ffb454',
  'accent-soft': '#fdeed6',
  danger: '#b3261e',
  ...SITE_COLORS,
};
