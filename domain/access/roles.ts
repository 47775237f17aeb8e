export const ROLES = ['owner', 'editor', 'analyst'] as const;
export type Role = (typeof ROLES)[number];

/** Who may do what to a page. `key` is the least access that an API key needs, if a key may do it at all. */
export const PERMISSIONS = {
  /** The page, its statistics and its history. */
  read: { roles: ROLES, key: 'read' },
  /** Content, look and publishing. */
  edit: { roles: ['owner', 'editor'], key: 'write' },
  /** Seeing the team, leaving it, and one's own keys. */
  takePart: { roles: ROLES },
  /** Members, invitations, and deleting the page. */
  manage: { roles: ['owner'] },
} as const;

export type Permission = keyof typeof PERMISSIONS;

export const roleAllows = (role: Role, permission: Permission) =>
  PERMISSIONS[permission].roles.some((allowed) => allowed === role);

/** Of a member's own role on a page, and the one that its workspace gives. */
export const higherRole = (...roles: (Role | undefined)[]) => ROLES.find((role) => roles.includes(role));
