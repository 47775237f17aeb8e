import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '@frontend/lib/language';

export const SECTIONS = { overview: t('Overview'), links: t('Links'), design: t('Design'), publish: t('Publish') };
export type SectionId = keyof typeof SECTIONS;
export const SECTION_IDS = Object.keys(SECTIONS) as SectionId[];

const READING_LINE_PX = 200;

/** The section 200 px below the top of the window. Also scrolls to the one that the address names. */
export function useCurrentSection(): SectionId {
  const [current, setCurrent] = useState<SectionId>('overview');
  const { hash, key } = useLocation();

  // The router tries this too, but before the page has loaded and the sections exist.
  useEffect(() => {
    if (Object.hasOwn(SECTIONS, hash.slice(1))) document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [hash, key]);

  useEffect(() => {
    const hasBegun = (id: SectionId) =>
      (document.getElementById(id)?.getBoundingClientRect().top ?? Infinity) <= READING_LINE_PX;
    const update = () => setCurrent((scrollY > 0 && SECTION_IDS.findLast(hasBegun)) || 'overview');
    addEventListener('scroll', update, { passive: true });
    return () => removeEventListener('scroll', update);
  }, []);

  return current;
}
