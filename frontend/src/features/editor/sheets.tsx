import { createContext, type ReactNode, useContext, useEffect } from 'react';
import type { SocialLinkView } from '@domain/api/page';
import { later } from '@frontend/lib/ui/later';
import { useDialog } from '@frontend/lib/use-dialog';
import type { OpenedBlock } from '../blocks/block-dialog';
import type { PageProps } from '../page/with-page';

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

const loadSheets = async () => (await import('./open-sheet')).OpenSheet;
const OpenSheet = later(loadSheets);

const Opener = createContext<(subject: SheetSubject) => void>(() => undefined);
export const useOpenSheet = () => useContext(Opener);

/** The editor has one sheet open at a time, whichever view asked for it. */
export function WithSheets({ page, children }: PageProps & { children: ReactNode }) {
  const { subject, open, close } = useDialog<SheetSubject>();
  // Fetched behind the page, so that the first tap need not wait, and works offline.
  useEffect(() => void loadSheets(), []);
  return (
    <Opener.Provider value={open}>
      {children}
      {subject && <OpenSheet page={page} subject={subject} onClose={close} />}
    </Opener.Provider>
  );
}
