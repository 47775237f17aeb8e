import type { KeyAccess } from '@domain/api/keys';
import { t } from '@frontend/lib/language';

export const ACCESS_LABELS: Record<KeyAccess, string> = { read: t('Read-only'), write: t('Read and write') };
