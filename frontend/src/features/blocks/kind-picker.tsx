import { KIND_NAMES, type KindName } from '@domain/blocks/block';
import { t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import styles from './blocks.module.css';
import { FORMS } from './forms/forms.generated';

export function KindPicker({ onPick, onClose }: { onPick: (kind: KindName) => void; onClose: () => void }) {
  return (
    <Dialog title={t('Add to Your Page')} width={620} onClose={onClose} style={{ top: '8vh' }}>
      <div className={styles.kinds}>
        {KIND_NAMES.map((kind) => ({ kind, ...FORMS[kind] })).map(({ kind, noun, blurb, Icon }) => (
          <button
            key={kind}
            type="button"
            aria-label={noun}
            aria-describedby={`blurb-${kind}`}
            onClick={() => onPick(kind)}
          >
            <span aria-hidden>
              <Icon />
            </span>
            <strong>{noun}</strong>
            <small id={`blurb-${kind}`} className="muted">
              {blurb}
            </small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
