import { msg } from '../messages/rule.generated';
import { parseText } from '../text';

export const KEY_ACCESS = ['read', 'write'] as const;
export type KeyAccess = (typeof KEY_ACCESS)[number];

export const MCP_PATH = '/mcp';

export interface KeyView {
  id: string;
  name: string;
  access: KeyAccess;
  /** The key's last four characters. */
  ending: string;
  createdAt: string;
  /** To the minute. */
  lastUsedAt: string | null;
}

/** The only time that the key itself is given. */
export interface NewKey extends KeyView {
  /** Given only this once. */
  key: string;
}

export const parseKeyName = (input: string) =>
  parseText(input, { label: msg.labelName(), code: 'key_name', max: 50, required: true });
