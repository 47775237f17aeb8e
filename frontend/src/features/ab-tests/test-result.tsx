import { Alert, Button } from 'antd';
import type { AspectValue } from '@domain/ab-tests/ab-test';
import { rateOf } from '@domain/ab-tests/verdict';
import type { AbTestResult } from '@domain/api/ab-tests';
import { counted } from '@domain/text';
import { type Variant, VARIANTS } from '@domain/traffic/events';
import { formatDay } from '@frontend/lib/format';
import { LOCALE, t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { useSubmit } from '@frontend/lib/use-submit';
import { Thumbnail } from '../blocks/thumbnail';
import { useCan } from '../my-pages/use-my-pages';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import styles from './ab-tests.module.css';

const FAILURE = { title: t('Test Not Ended'), fallback: t('The test is still running. Please try again.') };

export function TestResult({ page, test }: PageProps & { test: AbTestResult }) {
  const { id, blockName, aspect, startedAt, endedAt, kept, winner, verdict, sides } = test;
  const canEnd = useCan('edit') && page.test?.id === id;
  const { perform } = useEdit();
  const ending = useSubmit(
    (keep: Variant) =>
      perform(
        { method: 'POST', url: `ab-tests/${id}/end`, body: { keep } },
        { success: { title: `Test ended. Everyone now sees ${keep.toUpperCase()}.` }, failure: FAILURE },
      ),
    FAILURE.fallback,
  );
  const outcome = kept ? `${kept.toUpperCase()} was kept` : t('Ended by an edit to the block');
  const description = endedAt
    ? `${formatDay(startedAt)} to ${formatDay(endedAt)}. ${outcome}.`
    : `Running since ${formatDay(startedAt)}`;

  return (
    <Panel title={`The ${aspect} of “${blockName}”`} description={description}>
      <Alert type={winner ? 'success' : 'info'} showIcon title={verdict} />
      <div className={styles.sides}>
        {VARIANTS.map((variant) => (
          <div
            key={variant}
            role="group"
            aria-label={`Variant ${variant.toUpperCase()}`}
            data-winner={variant === winner}
          >
            <small className="muted">{variant === 'a' ? t('A, the original') : 'B'}</small>
            <Shown test={test} value={test[variant]} />
            <strong>{(100 * rateOf(sides[variant])).toFixed(1)}%</strong>
            <small className="muted">
              {sides[variant].clickers.toLocaleString(LOCALE)} of {counted(sides[variant].visitors, 'visitor')} clicked
            </small>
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
  if (aspect === 'position') return <span>Position {value}</span>;
  if (!value) return <span>No {aspect}</span>;
  // The loser's picture may have been deleted since.
  if (aspect === 'picture') return endedAt ? <span>{t('A picture')}</span> : <Thumbnail id={String(value)} />;
  return <bdi>“{value}”</bdi>;
}
