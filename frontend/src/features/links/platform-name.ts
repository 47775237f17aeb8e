import { platformOf } from '@domain/page/platforms';
import { t } from '@frontend/lib/language';

const NOT_BRANDS: Record<string, string> = { website: t('Website'), email: t('Email'), phone: t('Phone') };

export const platformName = (id: string) => NOT_BRANDS[id] ?? platformOf(id).label;
