import { Button } from 'antd';
import { shorten } from '@domain/text';
import { failureOf } from '../failure';
import { t } from '../language';
import { toast } from '../toast/toast';
import { useQuickChange } from '../use-submit';
import { Confirm } from './confirm';

interface Props {
  verb: string;
  /** What it removes. The confirmation repeats it, as it may cover the row. */
  name: string;
  consequence: string;
  done: string;
  onRemove: () => Promise<unknown>;
}

export function ConfirmRemoval({ verb, name, consequence, done, onRemove }: Props) {
  const { submit, isSubmitting } = useQuickChange(async () => {
    await onRemove().catch((error: unknown) => {
      // Already gone is as good as removed.
      if (failureOf(error).statusCode !== 404) throw error;
    });
    toast({ title: done });
  });
  const title = t('{verb} {name}', { verb, name: shorten(name, 60) });
  return (
    <Confirm
      title={title}
      description={consequence}
      okText={verb}
      okButtonProps={{ danger: true }}
      onConfirm={() => submit()}
    >
      <Button danger aria-label={t('{verb} {name}', { verb, name })} loading={isSubmitting}>
        {verb}
      </Button>
    </Confirm>
  );
}
