import type { ThemeSettings } from '@domain/theme/settings';
import type { ThemeChanges } from '@domain/theme/theme-choice';
import { t } from '@frontend/lib/language';
import type { FieldLabels } from '@frontend/lib/ui/conflict-notice';
import { uploadUrl } from '../pictures/images';
import { CHOICE_LABELS } from './choice-labels';
import { UNITS } from './controls';
import styles from './design.module.css';

export const COLOR_GROUPS = {
  profile: { profileTextColor: t('Profile text'), profileBackgroundColor: t('Profile card') },
  links: {
    linkBackgroundColor: t('Link background'),
    linkTextColor: t('Link text'),
    linkBorderColor: t('Link border'),
  },
} satisfies Record<string, Partial<Record<keyof ThemeSettings, string>>>;

const sample = (background: string, text = background) => (
  <>
    <i className={styles.dot} style={{ background }} /> <bdi>{text}</bdi>
  </>
);

const colors = Object.entries({
  backgroundColor: t('Background color'),
  ...COLOR_GROUPS.profile,
  ...COLOR_GROUPS.links,
});

/** How a conflict shows each setting of the Colors tab. */
export const COLOR_LABELS: FieldLabels<ThemeChanges> = {
  ...Object.fromEntries(colors.map(([name, label]) => [name, [label, sample]])),
  backgroundType: [t('Background type'), (type) => CHOICE_LABELS.backgroundType[type]],
  backgroundGradient: [
    t('Gradient'),
    ({ type, direction, colors: stops }) =>
      sample(
        `linear-gradient(90deg, ${stops.join()})`,
        `${stops.join(', ')} (${type === 'linear' ? UNITS.degrees(direction) : t('radial')})`,
      ),
  ],
  backgroundImage: [
    t('Background picture'),
    ({ pictureId, opacity, blur }) =>
      sample(
        `url("${uploadUrl(pictureId)}") 50% / cover`,
        t('{opacity} opacity, {blur} blur', { opacity: UNITS.percent(opacity), blur: UNITS.pixels(blur) }),
      ),
  ],
};
