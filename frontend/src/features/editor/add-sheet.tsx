import { ShareAltOutlined } from '@ant-design/icons';
import { KIND_NAMES } from '@domain/blocks/block';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { Sheet } from '@frontend/lib/ui/dialog';
import styles from '../blocks/blocks.module.css';
import { FORMS } from '../blocks/forms/forms.generated';
import { QuickAdd } from '../blocks/quick-add';
import { type SheetSubject, useOpenSheet } from './sheet-subject';

const SOCIAL = { noun: t('Social Link'), blurb: t('An icon under your name'), Icon: ShareAltOutlined };

export function AddSheet({ beforeId, onClose }: { beforeId?: string; onClose: () => void }) {
  const open = useOpenSheet();
  const allowsSelling = endpoints.useSiteInfoQuery().data?.allowsSelling !== false;
  const kinds = KIND_NAMES.filter((kind) => allowsSelling || kind !== 'product');
  const choice = (
    id: string,
    { noun, blurb, Icon }: Pick<(typeof FORMS)['link'], keyof typeof SOCIAL>,
    subject: SheetSubject,
  ) => (
    <button key={id} type="button" aria-label={noun} aria-describedby={`blurb-${id}`} onClick={() => open(subject)}>
      <span aria-hidden>
        <Icon />
      </span>
      <strong>{noun}</strong>
      <small id={`blurb-${id}`} className="muted">
        {blurb}
      </small>
    </button>
  );
  return (
    <Sheet title={t('Add to Your Page')} onClose={onClose}>
      <QuickAdd beforeId={beforeId} whenEmpty={{ is: 'block', kind: 'link', beforeId }} onAdded={onClose} />
      <div className={styles.kinds}>
        {kinds.map((kind) => choice(kind, FORMS[kind], { is: 'block', kind, beforeId }))}
        {choice('social', SOCIAL, { is: 'social' })}
      </div>
    </Sheet>
  );
}
