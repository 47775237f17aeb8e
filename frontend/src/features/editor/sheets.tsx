import type { ReactNode } from 'react';
import { later } from '@frontend/lib/ui/later';
import { useDialog } from '@frontend/lib/use-dialog';
import type { PageProps } from '../page/with-page';
import { SheetOpener, type SheetSubject } from './sheet-subject';

// It is always rendered, so that its code is there for the first tap.
const OpenSheet = later(async () => (await import('./open-sheet')).OpenSheet);

/** The editor has one sheet open at a time, whichever view asked for it. */
export function WithSheets({ page, children }: PageProps & { children: ReactNode }) {
  const { subject, open, close } = useDialog<SheetSubject>();
  return (
    <SheetOpener.Provider value={open}>
      {children}
      <OpenSheet page={page} subject={subject} onClose={close} />
    </SheetOpener.Provider>
  );
}
