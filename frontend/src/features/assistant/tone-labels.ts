import type { Tone } from '@domain/assistant/bio-suggestions';
import { t } from '@frontend/lib/language';

export const TONE_LABELS: Record<Tone, string> = {
  professional: t('Professional'),
  casual: t('Casual'),
  creative: t('Creative'),
};
