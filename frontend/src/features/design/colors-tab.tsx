import { Alert, Button, Tabs } from 'antd';
import { changedFields } from '@domain/changes';
import { MIN_CONTRAST, readableTextColors, textContrast } from '@domain/theme/contrast';
import { paletteChanges, PALETTES, RESET_COLORS } from '@domain/theme/palettes';
import { customize, settingsOf, type ThemeChanges } from '@domain/theme/theme-choice';
import { t } from '@frontend/lib/language';
import type { PageProps } from '../page/with-page';
import { BackgroundEditor, type SettingsProps } from './background-editor';
import { ColorField } from './color-field';
import { COLOR_GROUPS } from './color-labels';
import { Group } from './controls';
import styles from './design.module.css';
import { useThemeDraft } from './theme-draft';
import { useColorDraft } from './use-color-draft';
import { useThemeEdits } from './use-theme-edits';

type ColorName = keyof typeof COLOR_GROUPS.Profile | keyof typeof COLOR_GROUPS.Links;

export function ColorsTab({ page }: PageProps) {
  const { colors, discards } = useThemeDraft();
  const { replaceColors } = useThemeEdits(page);
  const settings = settingsOf(customize(page.theme, colors));
  const { edit } = useColorDraft(page);

  const individual = (
    <div key={discards} className={styles.groups}>
      <BackgroundEditor settings={settings} onChange={edit} />
      {Object.entries(COLOR_GROUPS).map(([title, fields]) => (
        <Group key={title} title={title}>
          {Object.entries(fields).map(([name, label]) => (
            <ColorField
              key={name}
              label={label}
              value={settings[name as ColorName]}
              onChange={(color) => edit({ [name]: color })}
            />
          ))}
        </Group>
      ))}
    </div>
  );

  const palettes = (
    <div className={styles.palettes}>
      {Object.entries(PALETTES).map(([name, palette]) => (
        <button
          key={name}
          aria-pressed={!changedFields<ThemeChanges>(settings, paletteChanges(palette))}
          style={{ background: palette.background, color: palette.text }}
          onClick={() => replaceColors(paletteChanges(palette), `${name} palette applied`)}
        >
          {name}
          <span>
            {[palette.text, palette.primary, palette.secondary, palette.accent, palette.border].map((color) => (
              <i key={color} style={{ background: color }} />
            ))}
          </span>
        </button>
      ))}
    </div>
  );

  return (
    <div className="stack">
      <Tabs
        size="small"
        items={[
          { key: 'individual', label: t('Individual Colors'), children: individual },
          { key: 'palettes', label: t('Color Palettes'), children: palettes },
        ]}
      />
      <ContrastWarning settings={settings} onChange={edit} />
      <div>
        <Button onClick={() => replaceColors(RESET_COLORS, t('Colors reset to the theme'))}>
          {t('Reset to Theme')}
        </Button>
      </div>
    </div>
  );
}

function ContrastWarning({ settings, onChange }: SettingsProps) {
  const { profile, page, links } = textContrast(settings);
  // Rounded down, so that a ratio that falls short never reads as enough.
  const describe = (what: string, ratio: number) =>
    ratio < MIN_CONTRAST ? [`${what} is ${Math.floor(ratio * 10) / 10}:1`] : [];
  const weak = [
    ...describe('profile text', profile),
    ...describe('headings and text', page),
    ...describe('link text', links),
  ];
  if (weak.length === 0) return null;
  const remedy =
    settings.backgroundType === 'image'
      ? t('Lower the picture opacity, or give the text a solid background.')
      : t('Make one of the two colors lighter or darker.');
  const description = `At its lowest, the contrast of ${weak.join(' and of ')}. Aim for ${MIN_CONTRAST}:1. ${remedy}`;
  const mended = changedFields<ThemeChanges>(settings, readableTextColors(settings));
  const advice = (
    <div className="stack" style={{ gap: 8, justifyItems: 'start' }}>
      {description}
      {mended && <Button onClick={() => onChange(mended)}>{t('Make the Text Readable')}</Button>}
    </div>
  );
  return <Alert type="warning" showIcon title={t('These colors may be hard to read')} description={advice} />;
}
