import type { Role } from '@domain/access/roles';
import { t } from '@frontend/lib/language';

export const ROLE_NAMES: Record<Role, string> = { owner: t('Owner'), editor: t('Editor'), analyst: t('Analyst') };

export const ROLE_SUMMARIES: Record<Role, string> = {
  owner: t('Can do everything, including managing the team and deleting the page.'),
  editor: t('Can edit the content and the look, publish, and see statistics.'),
  analyst: t('Can see and export statistics and history, but not change the page.'),
};
