import { capitalized } from '@domain/text';
import type { ThemeSettings } from '@domain/theme/settings';
import type { ThemeChanges } from '@domain/theme/theme-choice';
import { t } from '@frontend/lib/language';
import type { FieldLabels } from '@frontend/lib/ui/conflict-notice';
import { uploadUrl } from '../pictures/images';
import styles from './design.module.css';

export const COLOR_GROUPS = {
  Profile: { profileTextColor: t('Profile text'), profileBackgroundColor: t('Profile card') },
  Links: {
    linkBackgroundColor: t('Link background'),
    linkTextColor: t('Link text'),
    linkBorderColor: t('Link border'),
  },
} satisfies Record<string, Partial<Record<keyof ThemeSettings, string>>>;

const sample = (background: string, text = background) => (
  <>
    <i className={styles.dot} style={{ background }} /> {text}
  </>
);

const colors = Object.entries({
  backgroundColor: t('Background color'),
  ...COLOR_GROUPS.Profile,
  ...COLOR_GROUPS.Links,
});

/** How a conflict shows each setting of the Colors tab. */
export const COLOR_LABELS: FieldLabels<ThemeChanges> = {
  ...Object.fromEntries(colors.map(([name, label]) => [name, [label, sample]])),
  backgroundType: [t('Background type'), capitalized],
  backgroundGradient: [
    t('Gradient'),
    ({ type, direction, colors: stops }) =>
      sample(
        `linear-gradient(90deg, ${stops.join()})`,
        `${stops.join(', ')} (${type === 'linear' ? `${direction}°` : type})`,
      ),
  ],
  backgroundImage: [
    t('Background picture'),
    ({ pictureId, opacity, blur }) =>
      sample(`center / cover url("${uploadUrl(pictureId)}")`, `${opacity}% opacity, ${blur}px blur`),
  ],
};
