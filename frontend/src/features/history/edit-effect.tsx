import { Link } from 'react-router-dom';
import type { EditEffect } from '@domain/api/explanation';
import { SCREENS } from '@domain/api/screens';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { useCan } from '../my-pages/use-my-pages';
import styles from './history.module.css';

const oneDecimal = (rate = 0) => Math.round(10 * rate) / 10;

function effectText({ verdict, before, after }: EditEffect): string {
  if (verdict === 'tooEarly') return t('Too early to tell what it did to clicks.');
  if (verdict === 'tooFew') return t('Too few visits to tell what it did to clicks.');
  return t(
    'Clicks for every 100 visits, on like weekdays and sources: {before, number} before, {after, number} after. {verdict, select, rose {A clear rise.} fell {A clear fall.} other {That could be chance.}}',
    { before: oneDecimal(before), after: oneDecimal(after), verdict },
  );
}

/** `before` names the page of History that the edit is on. */
export function EffectOfEdit({ version, before }: { version: number; before: number | null }) {
  const canTest = useCan('edit');
  const { data } = endpoints.useExplainEditsQuery(before ? String(before) : undefined, FRESH);
  const effect = data?.find((each) => each.version === version);
  if (!effect) return null;
  return (
    <small className={styles.effect}>
      {effectText(effect)}{' '}
      {effect.test && canTest && (
        <Link to={`${SCREENS.analytics}?tab=a-b-tests`} state={{ test: { blockId: effect.blockId, ...effect.test } }}>
          {t('Settle it with an A/B test')}
        </Link>
      )}
    </small>
  );
}
