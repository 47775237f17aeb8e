import { createContext, useContext } from 'react';
import type { BlockView, SocialLinkView } from '@domain/api/page';
import type { KindName } from '@domain/blocks/block';

export interface OpenedBlock {
  kind: KindName;
  /** Absent when adding. */
  block?: BlockView;
  /** What a new one starts with. */
  preset?: Record<string, unknown>;
}

export interface Adding {
  /** The block that the new one goes above. Without it, the new one goes last. */
  beforeId?: string;
  onAdded?: () => void;
}

export type SheetSubject =
  | ({ is: 'add' } & Adding)
  | ({ is: 'block' } & OpenedBlock & Adding)
  | ({ is: 'release'; services: string[] } & Adding)
  | ({ is: 'list'; text: string } & Adding)
  | { is: 'social'; link?: SocialLinkView }
  | { is: 'profile' };

export const SheetOpener = createContext<(subject: SheetSubject) => void>(() => undefined);
export const useOpenSheet = () => useContext(SheetOpener);
