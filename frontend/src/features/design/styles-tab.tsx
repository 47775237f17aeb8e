import { Select } from 'antd';
import { useId } from 'react';
import { CHOICES, RANGES, type ThemeSettings } from '@domain/theme/settings';
import { customize, settingsOf, type ThemeChanges } from '@domain/theme/theme-choice';
import { t } from '@frontend/lib/language';
import { useAppDispatch } from '@frontend/lib/session';
import { Toggle } from '@frontend/lib/ui/toggle';
import type { PageProps } from '../page/with-page';
import { Choice, Group, Range } from './controls';
import styles from './design.module.css';
import { previewTheme, sliderMoved, useThemeDraft } from './theme-draft';
import { useThemeEdits } from './use-theme-edits';

type NamesOf<Value> = {
  [Name in keyof ThemeSettings]-?: ThemeSettings[Name] extends Value ? Name : never;
}[keyof ThemeSettings];

const FONTS = CHOICES.fontFamily.map((family) => ({
  value: family,
  label: <span style={{ fontFamily: `"${family}"` }}>{family}</span>,
}));

export function StylesTab({ page }: PageProps) {
  const dispatch = useAppDispatch();
  const fontId = useId();
  const { setStyle } = useThemeEdits(page);
  const settings = settingsOf(customize(page.theme, useThemeDraft().sliding));

  function slide(changes: ThemeChanges): void {
    dispatch(sliderMoved(changes));
    previewTheme(undefined);
  }

  function save(changes: ThemeChanges): void {
    setStyle(changes);
    slide({});
  }

  const choice = (name: keyof typeof CHOICES & keyof ThemeSettings, label: string) => (
    <Choice<string>
      label={label}
      choices={CHOICES[name]}
      value={settings[name]}
      onChange={(value) => save({ [name]: value })}
    />
  );
  const range = (name: NamesOf<number>, label: string, unit = 'px') => (
    <Range
      label={label}
      unit={unit}
      range={RANGES[name]}
      value={settings[name]}
      onChange={(value) => slide({ [name]: value })}
      onRelease={(value) => save({ [name]: value })}
    />
  );
  const toggle = (name: NamesOf<boolean>, label: string) => (
    <Toggle label={label} isOn={settings[name]} onChange={(value) => save({ [name]: value })} />
  );

  return (
    <div className={styles.groups}>
      <Group title={t('Typography')}>
        <div className={styles.field}>
          <label htmlFor={fontId}>{t('Font')}</label>
          <Select
            id={fontId}
            options={FONTS}
            virtual={false}
            listHeight={360}
            value={settings.fontFamily}
            onChange={(fontFamily) => save({ fontFamily })}
          />
        </div>
        {choice('fontSize', t('Font size'))}
        {choice('fontWeight', t('Font weight'))}
        {choice('alignment', t('Alignment'))}
      </Group>
      <Group title={t('Links')}>
        {choice('spacing', t('Link spacing'))}
        {choice('linkHoverEffect', t('Hover effect'))}
        {range('linkBorderRadius', t('Corner roundness'))}
        {range('linkBorderWidth', t('Border width'))}
        {toggle('linkShadow', t('Drop shadow'))}
      </Group>
      <Group title={t('Profile')}>
        {toggle('showProfileImage', t('Show picture'))}
        {toggle('showBio', t('Show bio'))}
        {range('profileBorderRadius', t('Profile picture roundness'), '%')}
      </Group>
      <Group title={t('Page')}>
        {range('maxWidth', t('Page width on large screens'))}
        {toggle('animations', t('Animations'))}
        {toggle('particles', t('Particles'))}
        {toggle('showBadge', t('Footer badge'))}
      </Group>
    </div>
  );
}
