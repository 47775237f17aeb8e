import { endpoints } from '@frontend/lib/endpoints';
import { useMyPages } from '../my-pages/use-my-pages';

export const useWorkspaces = () => endpoints.useWorkspacesListQuery().data ?? [];

export const usePagesIn = (id: string) => useMyPages().pages.filter(({ workspaceId }) => workspaceId === id);
