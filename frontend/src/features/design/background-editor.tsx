import { Alert, Button } from 'antd';
import { useState } from 'react';
import { RANGES, type BackgroundImage, type Gradient, type ThemeSettings } from '@domain/theme/settings';
import type { ThemeChanges } from '@domain/theme/theme-choice';
import { t } from '@frontend/lib/language';
import { useCloseWarning } from '@frontend/lib/unsaved/use-close-warning';
import { useSubmit } from '@frontend/lib/use-submit';
import { ChoosePicture } from '../pictures/choose-picture';
import { uploadUrl } from '../pictures/images';
import { UPLOAD_FAILED, useUpload } from '../pictures/use-upload';
import { CHOICE_LABELS } from './choice-labels';
import { ColorField } from './color-field';
import { Choice, Group, Range } from './controls';
import styles from './design.module.css';

export interface SettingsProps {
  settings: ThemeSettings;
  onChange: (changes: ThemeChanges) => void;
}

export function BackgroundEditor({ settings, onChange }: SettingsProps) {
  // A picture background cannot be chosen until there is a picture.
  const [awaitsPicture, setAwaitsPicture] = useState(false);
  const type = awaitsPicture ? 'image' : settings.backgroundType;

  function choose(backgroundType: ThemeSettings['backgroundType']): void {
    const needsPicture = backgroundType === 'image' && !settings.backgroundImage;
    setAwaitsPicture(needsPicture);
    if (!needsPicture) onChange({ backgroundType });
  }

  return (
    <Group title={t('Background')}>
      <Choice label={t('Background type')} choices={CHOICE_LABELS.backgroundType} value={type} onChange={choose} />
      {awaitsPicture ? (
        <p className="muted">{t('Your background stays as it is until you upload a picture.')}</p>
      ) : type === 'gradient' ? (
        <GradientEditor
          gradient={settings.backgroundGradient}
          onChange={(backgroundGradient) => onChange({ backgroundGradient })}
        />
      ) : (
        <ColorField
          label={t('Background color')}
          value={settings.backgroundColor}
          onChange={(backgroundColor) => onChange({ backgroundColor })}
        />
      )}
      {type === 'image' && (
        <ImageEditor
          image={settings.backgroundImage}
          onChange={(backgroundImage) => {
            setAwaitsPicture(false);
            onChange({ backgroundType: 'image', backgroundImage });
          }}
        />
      )}
    </Group>
  );
}

function GradientEditor({ gradient, onChange }: { gradient: Gradient; onChange: (gradient: Gradient) => void }) {
  const { type, direction, colors } = gradient;
  const change = (changes: Partial<Gradient>) => onChange({ ...gradient, ...changes });
  return (
    <>
      <Choice
        label={t('Gradient shape')}
        choices={CHOICE_LABELS.gradientType}
        value={type}
        onChange={(next) => change({ type: next })}
      />
      {colors.map((color, index) => (
        <ColorField
          key={index}
          label={t('Gradient color {number, number}', { number: index + 1 })}
          value={color}
          onChange={(next) => change({ colors: colors.map((old, at) => (at === index ? next : old)) })}
        />
      ))}
      {type === 'linear' && (
        <Range
          label={t('Direction')}
          unit="degrees"
          range={RANGES.gradientDirection}
          value={direction}
          onChange={(next) => change({ direction: next })}
        />
      )}
      <div className={`row ${styles.wide}`}>
        <Button
          disabled={colors.length >= RANGES.gradientColors.max}
          onClick={() => change({ colors: [...colors, ...colors.slice(0, 1)] })}
        >
          {t('Add Color')}
        </Button>
        <Button
          disabled={colors.length <= RANGES.gradientColors.min}
          onClick={() => change({ colors: colors.slice(0, -1) })}
        >
          {t('Remove Last')}
        </Button>
      </div>
    </>
  );
}

function ImageEditor({ image, onChange }: { image?: BackgroundImage; onChange: (image: BackgroundImage) => void }) {
  const upload = useUpload();
  const choice = useSubmit(async (file: File, isStillOpen) => {
    const pictureId = await upload(file, { use: 'background' });
    if (isStillOpen()) onChange({ opacity: 40, blur: 0, ...image, pictureId });
  }, UPLOAD_FAILED);
  useCloseWarning(() => choice.isSubmitting);
  return (
    <>
      <div className={`row ${styles.wide}`}>
        {image && <img className={styles.thumbnail} src={uploadUrl(image.pictureId)} alt={t('Your background')} />}
        <ChoosePicture label={image ? t('Change Background') : t('Upload Background')} choice={choice} />
      </div>
      {choice.error && <Alert className={styles.wide} type="error" showIcon title={choice.error} />}
      {image && (
        <>
          <Range
            label={t('Picture opacity')}
            unit="percent"
            range={RANGES.imageOpacity}
            value={image.opacity}
            onChange={(opacity) => onChange({ ...image, opacity })}
          />
          <Range
            label={t('Picture blur')}
            unit="pixels"
            range={RANGES.imageBlur}
            value={image.blur}
            onChange={(blur) => onChange({ ...image, blur })}
          />
        </>
      )}
    </>
  );
}
