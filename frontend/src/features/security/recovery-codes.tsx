import { Alert, Button } from 'antd';
import { useEffect, useRef } from 'react';
import { t } from '@frontend/lib/language';
import { Copyable } from '@frontend/lib/ui/copyable';
import { useUnsaved } from '@frontend/lib/unsaved/store';

/** New codes, until their owner says that they are saved. The server cannot show them again. */
export const useRecoveryCodes = () => useUnsaved<string[]>('recovery-codes', { isSecret: true });

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const text = codes.join('\n');
  const warning = useRef<HTMLDivElement>(null);
  // They replace a taller form, whose foot was in view.
  useEffect(() => void warning.current?.scrollIntoView({ block: 'center' }), []);
  return (
    <>
      <div ref={warning}>
        <Alert
          type="warning"
          showIcon
          title={t(
            'Save these recovery codes now. If you lose your phone, each signs you in once. They are not shown again.',
          )}
        />
      </div>
      <Copyable label={t('Recovery Codes')} text={text} />
      <div className="row">
        <Button href={`data:text/plain,${encodeURIComponent(text)}`} download="linkfold-recovery-codes.txt">
          {t('Download')}
        </Button>
        <Button type="primary" onClick={onDone}>
          {t('I Have Saved Them')}
        </Button>
      </div>
    </>
  );
}
