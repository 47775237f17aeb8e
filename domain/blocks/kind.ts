import type { FieldRule } from '../fields';
import type { Message } from '../messages/message';
import type { Schedule } from '../page/schedule';
import type { Payments } from '../payments/payments';

export interface BlockBase<Name extends string = string> {
  id: string;
  kind: Name;
  isActive: boolean;
  scheduling: Schedule | null;
}

export type FieldsOf<Block> = Omit<Block, keyof BlockBase>;
export type Rules<Fields> = { [Name in keyof Fields]: FieldRule<Fields[Name]> };

/** Something that a visitor can open, and that statistics count under its `id`. */
export interface Target {
  id: string;
  title: string;
  /** Empty for what opens on this site, such as a file. */
  url: string;
  /** The addresses inside what it opens, such as a contact card's website. Their clicks cannot be counted. */
  innerUrls?: string[];
  /** Shown, but not to be tapped, like the tickets for a date that is sold out. */
  isClosed?: boolean;
}

export type UploadType = 'picture' | 'file';

export interface Circumstances {
  now: number;
  /** In the last time zone on Earth. */
  today: string;
}

/** All that the domain knows of one kind of block. */
export interface Kind<Block> {
  /** Like "link" or "links". */
  noun: (values: { count: number }) => Message;
  /** Kinds are offered and listed from the lowest up. */
  rank: number;
  /** Explains its fields in the OpenAPI document, and to MCP clients. */
  help: string;
  /** A new block's fields pass their rules even when left out, so a default that fails makes a field required. */
  defaults: FieldsOf<Block>;
  rules: Rules<FieldsOf<Block>>;
  /** The fields that hold an upload's id, which becomes null in old versions once the upload is freed. */
  uploads?: Partial<Record<keyof Block, UploadType>>;
  /** Checks and adjusts fields that depend on each other. */
  settle?(block: Block, input: Record<string, unknown>): Block;
  nameOf(block: Block): string;
  targetsOf(block: Block): Target[];
  /** Whether a visitor can sign up, write or buy in it. */
  hasResults?(block: Block): boolean;
  /** For one that takes money: whether the page has set that up. Until then it does not show. */
  canBePaid?(payments: Payments): boolean;
  /** What visitors get, if not all of it. Undefined when that is nothing. */
  shownAt?(block: Block, when: Circumstances): Block | undefined;
  /** Their starts and ends are when `shownAt` gives something else. */
  turningPoints?(block: Block): Schedule[];
}
