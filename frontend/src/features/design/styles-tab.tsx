import { Select } from 'antd';
import { useId } from 'react';
import { directionFor } from '@domain/language/languages';
import { CHOICES, RANGES, type ThemeSettings } from '@domain/theme/settings';
import { customize, settingsOf, type ThemeChanges } from '@domain/theme/theme-choice';
import { t } from '@frontend/lib/language';
import { useAppDispatch } from '@frontend/lib/session';
import { Toggle } from '@frontend/lib/ui/toggle';
import type { PageProps } from '../page/with-page';
import { CHOICE_LABELS, MIRRORED_ALIGNMENTS } from './choice-labels';
import { Choice, Group, Range, type UNITS } from './controls';
import styles from './design.module.css';
import { FontPairs, inFont } from './font-pairs';
import { previewTheme, sliderMoved, useThemeDraft } from './theme-draft';
import { useThemeEdits } from './use-theme-edits';

type NamesOf<Value> = {
  [Name in keyof ThemeSettings]-?: ThemeSettings[Name] extends Value ? Name : never;
}[keyof ThemeSettings];

const option = (family: string) => ({ value: family, label: <span style={inFont(family)}>{family}</span> });

const FONT_OPTIONS = {
  fontFamily: CHOICES.fontFamily.map(option),
  headingFont: CHOICES.headingFont.map((value) =>
    value === 'same' ? { value, label: <span>{t('Same as the text')}</span> } : option(value),
  ),
};

export function StylesTab({ page }: PageProps) {
  const dispatch = useAppDispatch();
  const fontId = useId();
  const { setStyle } = useThemeEdits(page);
  const settings = settingsOf(customize(page.theme, useThemeDraft().sliding));
  const { headingFont } = settings;
  const labels = { ...CHOICE_LABELS, ...(directionFor(page.language) && { alignment: MIRRORED_ALIGNMENTS }) };

  function slide(changes: ThemeChanges): void {
    dispatch(sliderMoved(changes));
    previewTheme(undefined);
  }

  function save(changes: ThemeChanges): void {
    setStyle(changes);
    slide({});
  }

  const choice = (name: keyof typeof labels & keyof ThemeSettings, label: string) => (
    <Choice<string>
      label={label}
      choices={labels[name]}
      value={settings[name]}
      onChange={(value) => save({ [name]: value })}
    />
  );
  const font = (name: keyof typeof FONT_OPTIONS, label: string) => (
    <div className={styles.field}>
      <label htmlFor={fontId + name}>{label}</label>
      <Select<string>
        id={fontId + name}
        options={FONT_OPTIONS[name]}
        listHeight={360}
        value={settings[name]}
        // Sent alone, the text's font would replace the theme's heading font too.
        onChange={(family) => save({ ...(headingFont !== 'same' && { headingFont }), [name]: family })}
      />
    </div>
  );
  const range = (name: NamesOf<number>, label: string, unit: keyof typeof UNITS = 'pixels') => (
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
        <FontPairs settings={settings} onChange={save} />
        {font('headingFont', t('Heading font'))}
        {font('fontFamily', t('Font'))}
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
        {range('profileBorderRadius', t('Profile picture roundness'), 'percent')}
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
