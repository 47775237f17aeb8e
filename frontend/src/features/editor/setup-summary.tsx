import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { completion, type SetupStep, setupSteps } from '@domain/page/completion';
import { t } from '@frontend/lib/language';
import { Fold } from '@frontend/lib/ui/fold';
import { later } from '@frontend/lib/ui/later';
import { useIsWide } from '@frontend/lib/use-media-query';
import { usePageClock } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';

const Setup = later(async () => (await import('./setup')).Setup);

const NEXT: Record<SetupStep, string> = {
  link: t('Next: add your first link'),
  theme: t('Next: choose a theme'),
  socialLink: t('Next: add social links'),
  live: t('Next: make your page live'),
};

/** On a phone it is one line, so that the page comes first. */
export function SetupSummary({ page }: PageProps) {
  const [isOpen, setOpen] = useState(useLocation().hash === '#overview');
  const now = usePageClock(page);
  const done = setupSteps(page, now);
  const next = (Object.keys(NEXT) as SetupStep[]).find((step) => !done[step]);
  if (useIsWide()) return <Setup page={page} />;
  if (page.blocks.length === 0 && !isOpen) return null;
  const score = <strong>{t('{percent, number}% complete.', { percent: completion(page, now) })}</strong>;
  const summary = next ? (
    <>
      {score} {NEXT[next]}
    </>
  ) : (
    <strong>{t('🎉 Your page is ready!')}</strong>
  );
  return (
    <Fold summary={summary} isOpen={isOpen} onToggle={setOpen}>
      <Setup page={page} />
    </Fold>
  );
}
