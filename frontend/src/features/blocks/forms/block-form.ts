import type { ComponentType } from 'react';
import type { FieldsOf } from '@domain/blocks/kind';
import type { FieldLabels } from '@frontend/lib/ui/conflict-notice';

/** How one kind of block is added and edited. */
export interface BlockForm<Edited> {
  /** As in "Add Release". */
  noun: string;
  /** One line for the list of kinds. */
  blurb: string;
  Icon: ComponentType;
  /** Of every field that the form edits. */
  labels: Partial<FieldLabels<FieldsOf<Edited>>>;
  /** Where a new one starts from other values than the kind's defaults. */
  initial?: Partial<FieldsOf<Edited>>;
  Fields: ComponentType<{ block?: Edited }>;
  /** Goes under its name in the list. */
  Summary?: ComponentType<{ block: Edited }>;
}
