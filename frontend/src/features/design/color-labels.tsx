import { capitalized } from '@domain/text';
import type { ThemeSettings } from '@domain/theme/settings';
import type { ThemeChanges } from '@domain/theme/theme-choice';
import type { FieldLabels } from '@frontend/lib/ui/conflict-notice';
import { uploadUrl } from '../pictures/images';
import styles from './design.module.css';

export const COLOR_GROUPS = {
  Profile: { profileTextColor: 'Profile text', profileBackgroundColor: 'Profile card' },
  Links: { linkBackgroundColor: 'Link background', linkTextColor: 'Link text', linkBorderColor: 'Link border' },
} satisfies Record<string, Partial<Record<keyof ThemeSettings, string>>>;

const sample = (background: string, text = background) => (
  <>
    <i className={styles.dot} style={{ background }} /> {text}
  </>
);

const colors = Object.entries({ backgroundColor: 'Background color', ...COLOR_GROUPS.Profile, ...COLOR_GROUPS.Links });

/** How a conflict shows each setting of the Colors tab. */
export const COLOR_LABELS: FieldLabels<ThemeChanges> = {
  ...Object.fromEntries(colors.map(([name, label]) => [name, [label, sample]])),
  backgroundType: ['Background type', capitalized],
  backgroundGradient: [
    'Gradient',
    ({ type, direction, colors: stops }) =>
      sample(
        `linear-gradient(90deg, ${stops.join()})`,
        `${stops.join(', ')} (${type === 'linear' ? `${direction}°` : type})`,
      ),
  ],
  backgroundImage: [
    'Background picture',
    ({ pictureId, opacity, blur }) =>
      sample(`center / cover url("${uploadUrl(pictureId)}")`, `${opacity}% opacity, ${blur}px blur`),
  ],
};
