import { matchPath } from 'react-router-dom';
import { roleAllows, type Permission, type Role } from '@domain/access/roles';
import { SCREENS } from '@domain/api/screens';

const NEEDS: [path: string, permission: Permission][] = [
  [SCREENS.dashboard, 'read'],
  [SCREENS.analytics, 'read'],
  [SCREENS.clientReport, 'read'],
  [SCREENS.history, 'read'],
  [SCREENS.preview, 'read'],
  [SCREENS.team, 'takePart'],
  [SCREENS.mcpSettings, 'takePart'],
  [SCREENS.builder, 'edit'],
  [SCREENS.links, 'edit'],
  [SCREENS.customize, 'edit'],
  [SCREENS.assistant, 'edit'],
  [SCREENS.subscribers, 'edit'],
  [SCREENS.mailings, 'edit'],
  [SCREENS.shortLinks, 'edit'],
  [SCREENS.inbox, 'edit'],
  [SCREENS.payments, 'edit'],
];

/** Undefined for a screen that works without a page. */
export const permissionFor = (pathname: string) => NEEDS.find(([path]) => matchPath(path, pathname))?.[1];

export function mayOpen(role: Role | undefined, pathname: string): boolean {
  const permission = permissionFor(pathname);
  return !permission || (role !== undefined && roleAllows(role, permission));
}
