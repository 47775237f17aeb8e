import { type ReactNode, useEffect } from 'react';
import { later } from '@frontend/lib/ui/later';
import { useDialog } from '@frontend/lib/use-dialog';
import type { PageProps } from '../page/with-page';
import { SheetOpener, type SheetSubject } from './sheet-subject';

const loadSheets = async () => (await import('./open-sheet')).OpenSheet;
const OpenSheet = later(loadSheets);

/** The editor has one sheet open at a time, whichever view asked for it. */
export function WithSheets({ page, children }: PageProps & { children: ReactNode }) {
  const { subject, open, close } = useDialog<SheetSubject>();
  // Fetched behind the page, so that the first tap need not wait, and works offline.
  useEffect(() => void loadSheets(), []);
  return (
    <SheetOpener.Provider value={open}>
      {children}
      {subject && <OpenSheet page={page} subject={subject} onClose={close} />}
    </SheetOpener.Provider>
  );
}
