import { Alert, Button, Tabs } from 'antd';
import { changedFields } from '@domain/changes';
import { MIN_CONTRAST, readableTextColors, textContrast } from '@domain/theme/contrast';
import { RESET_COLORS } from '@domain/theme/palettes';
import { customize, settingsOf, type ThemeChanges } from '@domain/theme/theme-choice';
import { formatNumber } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import type { PageProps } from '../page/with-page';
import { BackgroundEditor, type SettingsProps } from './background-editor';
import { ColorField } from './color-field';
import { COLOR_GROUPS } from './color-labels';
import { Group } from './controls';
import styles from './design.module.css';
import { Palettes } from './palettes';
import { useThemeDraft } from './theme-draft';
import { useColorDraft } from './use-color-draft';
import { useThemeEdits } from './use-theme-edits';

type ColorName = keyof typeof COLOR_GROUPS.profile | keyof typeof COLOR_GROUPS.links;

export function ColorsTab({ page }: PageProps) {
  const { colors, discards } = useThemeDraft();
  const { replaceColors } = useThemeEdits(page);
  const settings = settingsOf(customize(page.theme, colors));
  const { edit } = useColorDraft(page);

  const individual = (
    <div key={discards} className={styles.groups}>
      <BackgroundEditor settings={settings} onChange={edit} />
      {Object.entries(COLOR_GROUPS).map(([group, fields]) => (
        <Group key={group} title={group === 'profile' ? t('Profile') : t('Links')}>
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

  return (
    <div className="stack">
      <Tabs
        className="many-tabs"
        size="small"
        items={[
          { key: 'individual', label: t('Individual Colors'), children: individual },
          { key: 'palettes', label: t('Color Palettes'), children: <Palettes page={page} settings={settings} /> },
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
  const shown = (ratio: number) => ({ ratio: formatNumber(Math.floor(ratio * 10) / 10) });
  const weak = [
    profile < MIN_CONTRAST && t('At its lowest, the contrast of profile text is {ratio}:1.', shown(profile)),
    page < MIN_CONTRAST && t('At its lowest, the contrast of headings and text is {ratio}:1.', shown(page)),
    links < MIN_CONTRAST && t('At its lowest, the contrast of link text is {ratio}:1.', shown(links)),
  ].filter(Boolean);
  if (weak.length === 0) return null;
  const remedy =
    settings.backgroundType === 'image'
      ? t('Lower the picture opacity, or give the text a solid background.')
      : t('Make one of the two colors lighter or darker.');
  const description = [...weak, t('Aim for {ratio}:1.', shown(MIN_CONTRAST)), remedy].join(' ');
  const mended = changedFields<ThemeChanges>(settings, readableTextColors(settings));
  const advice = (
    <div className="stack" style={{ gap: 8, justifyItems: 'start' }}>
      {description}
      {mended && <Button onClick={() => onChange(mended)}>{t('Make the Text Readable')}</Button>}
    </div>
  );
  return <Alert type="warning" showIcon title={t('These colors may be hard to read')} description={advice} />;
}
