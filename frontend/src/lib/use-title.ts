import { createContext, useContext, useEffect } from 'react';
import { SITE_NAME } from './branding';

/** The open page's name, for someone with several, so that their tabs and bookmarks can be told apart. */
export const TitleScope = createContext<string | undefined>(undefined);

export function useTitle(title: string): void {
  const scope = useContext(TitleScope);
  useEffect(() => {
    document.title = [title, scope, SITE_NAME].filter(Boolean).join(' · ');
  }, [title, scope]);
}
