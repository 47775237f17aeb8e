import type { ReactNode } from 'react';

/** One of the `items` of `Tabs`, whose panels are stacked. */
export const tab = (key: string, label: string, children: ReactNode) => ({
  key,
  label,
  children: <div className="stack">{children}</div>,
});
