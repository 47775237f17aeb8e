import type { Role } from '@domain/access/roles';

export const ROLE_SUMMARIES: Record<Role, string> = {
  owner: 'Can do everything, including managing the team and deleting the page.',
  editor: 'Can edit the content and the look, publish, and see statistics.',
  analyst: 'Can see and export statistics and history, but change nothing.',
};
