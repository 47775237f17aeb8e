import { FONT_PAIRS, type FontPair, headingFamilyOf } from '@domain/theme/font-pairs';
import { t } from '@frontend/lib/language';
import { usePage } from '../page/use-page';
import type { SettingsProps } from './background-editor';
import styles from './design.module.css';

const NAMES: Record<keyof typeof FONT_PAIRS, string> = {
  plain: t('Plain'),
  geometric: t('Geometric'),
  elegant: t('Elegant'),
  friendly: t('Friendly'),
  sturdy: t('Sturdy'),
  poster: t('Poster'),
  typewriter: t('Typewriter'),
  futuristic: t('Futuristic'),
};

export const inFont = (family: string) => ({ fontFamily: `"${family}", var(--body)` });

export function FontPairs({ settings, onChange }: SettingsProps) {
  return (
    <div className={`${styles.pairs} ${styles.wide}`} role="group" aria-label={t('Font pairs')}>
      {(Object.entries(FONT_PAIRS) as [keyof typeof NAMES, FontPair][]).map(([id, pair]) => (
        <button
          key={id}
          aria-pressed={pair.headingFont === settings.headingFont && pair.fontFamily === settings.fontFamily}
          onClick={() => onChange(pair)}
        >
          <b style={inFont(headingFamilyOf(pair))}>{NAMES[id]}</b>{' '}
          <span style={inFont(pair.fontFamily)}>{pair.fontFamily}</span>
        </button>
      ))}
      {/^(ja|ar)/.test(usePage().page?.language ?? '') && (
        <p className="muted" style={{ gridColumn: '1 / -1' }}>
          {t("These fonts have no Japanese or Arabic letters, which are set in the visitor's own.")}
        </p>
      )}
    </div>
  );
}
