import type { Header } from '@domain/page/page-fields';
import type { CHOICES } from '@domain/theme/settings';
import { t } from '@frontend/lib/language';

type Labels = {
  [Name in Exclude<keyof typeof CHOICES, 'fontFamily' | 'headingFont'>]: Record<(typeof CHOICES)[Name][number], string>;
};

export const CHOICE_LABELS: Labels & { header: Record<Header, string> } = {
  backgroundType: { solid: t('Solid'), gradient: t('Gradient'), image: t('Image') },
  gradientType: { linear: t('Linear'), radial: t('Radial') },
  linkHoverEffect: { none: t('None'), scale: t('Scale'), glow: t('Glow'), slide: t('Slide') },
  fontSize: { small: t('Small'), medium: t('Medium'), large: t('Large') },
  fontWeight: { normal: t('Normal'), medium: t('Medium'), bold: t('Bold') },
  spacing: { compact: t('Compact'), normal: t('Normal'), spacious: t('Spacious') },
  alignment: { left: t('Left'), center: t('Center'), right: t('Right') },
  header: { round: t('Round'), banner: t('Banner'), photo: t('Photo') },
};

/** On a right-to-left page, `left` stands for where a line begins. */
export const MIRRORED_ALIGNMENTS = { ...CHOICE_LABELS.alignment, left: t('Right'), right: t('Left') };
