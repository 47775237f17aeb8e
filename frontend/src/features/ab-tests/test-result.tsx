import { Alert, Button } from 'antd';
import type { AspectValue, Goal } from '@domain/ab-tests/ab-test';
import { rateOf, type Side } from '@domain/ab-tests/verdict';
import type { AbTestResult } from '@domain/api/ab-tests';
import { type Variant, VARIANTS } from '@domain/traffic/events';
import { formatDay } from '@frontend/lib/format';
import { rich, t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { useQuickChange } from '@frontend/lib/use-submit';
import { rateText } from '../analytics/figure-text';
import { Thumbnail } from '../blocks/thumbnail';
import { useCan } from '../my-pages/use-my-pages';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import styles from './ab-tests.module.css';

const FAILURE = { title: t('Test Not Ended'), fallback: t('The test is still running. Please try again.') };

const countText = ({ clickers, visitors }: Side, goal?: Goal) =>
  goal === 'results'
    ? t('{clickers, number} of {visitors, plural, one {# visitor} other {# visitors}} signed up, wrote or bought', {
        clickers,
        visitors,
      })
    : t('{clickers, number} of {visitors, plural, one {# visitor} other {# visitors}} clicked', { clickers, visitors });

export function TestResult({ page, test }: PageProps & { test: AbTestResult }) {
  const { id, blockName: name, aspect, startedAt, endedAt, kept, winner, verdict, sides } = test;
  const canEnd = useCan('edit') && page.test?.id === id;
  const { perform } = useEdit();
  const ending = useQuickChange((keep: Variant) => {
    const success = { title: t('Test ended. Everyone now sees {letter}.', { letter: keep.toUpperCase() }) };
    return perform({ method: 'POST', url: `ab-tests/${id}/end`, body: { keep } }, { success, failure: FAILURE });
  });
  const from = formatDay(startedAt);
  const days = endedAt && { from, to: formatDay(endedAt) };
  const description = !days
    ? t('Running since {day}', { day: from })
    : kept
      ? t('{from} to {to}. {letter} was kept.', { ...days, letter: kept.toUpperCase() })
      : t('{from} to {to}. Ended by an edit to the block.', days);
  const title = {
    title: t('The title of “{name}”', { name }),
    picture: t('The picture of “{name}”', { name }),
    position: t('The position of “{name}”', { name }),
  }[aspect];

  return (
    <Panel title={title} description={description}>
      <Alert type={winner ? 'success' : 'info'} showIcon title={verdict} />
      <div className={styles.sides}>
        {VARIANTS.map((variant) => (
          <div
            key={variant}
            role="group"
            aria-label={t('Variant {letter}', { letter: variant.toUpperCase() })}
            data-winner={variant === winner}
          >
            <small className="muted">{variant === 'a' ? t('A, the original') : 'B'}</small>
            <Shown test={test} value={test[variant]} />
            <strong>{rateText(100 * rateOf(sides[variant]))}</strong>
            <small className="muted">{countText(sides[variant], test.goal)}</small>
            {canEnd && (
              <Button
                type={variant === winner ? 'primary' : 'default'}
                disabled={ending.isSubmitting}
                onClick={() => ending.submit(variant)}
              >
                {variant === 'a' ? t('Keep A') : t('Adopt B')}
              </Button>
            )}
          </div>
        ))}
      </div>
    </Panel>
  );
}

function Shown({ test: { aspect, endedAt }, value }: { test: AbTestResult; value: AspectValue }) {
  if (aspect === 'position') return <span>{t('Position {position, number}', { position: Number(value) })}</span>;
  if (!value) return <span>{aspect === 'title' ? t('No title') : t('No picture')}</span>;
  // The loser's picture may have been deleted since.
  if (aspect === 'picture') return endedAt ? <span>{t('A picture')}</span> : <Thumbnail id={String(value)} />;
  return <span>{rich('“{title}”', { title: <bdi>{value}</bdi> })}</span>;
}
