import { Button } from 'antd';
import { failureOf } from '../../lib/failure';
import { toast } from '../../lib/toast/toast';
import { Confirm } from '../../lib/ui/confirm';
import { useSubmit } from '../../lib/use-submit';
import { securityApi } from './security-api';

interface Props {
  /** Below /api/auth. */
  path: string;
  verb: string;
  /** What it removes, for screen readers. */
  name: string;
  consequence: string;
  done: string;
}

export function RemoveButton({ path, verb, name, consequence, done }: Props) {
  const [remove] = securityApi.useRemoveMutation();
  const { submit, isSubmitting } = useSubmit<void>(
    async () => {
      const attempt = remove(path);
      // Already gone is as good as removed.
      if (failureOf((await attempt).error).statusCode !== 404) await attempt.unwrap();
      toast({ title: done });
    },
    'Nothing was changed. Please try again.',
    'Update Failed',
  );
  return (
    <Confirm title={consequence} okText={verb} okButtonProps={{ danger: true }} onConfirm={() => submit()}>
      <Button danger aria-label={`${verb} ${name}`} loading={isSubmitting}>
        {verb}
      </Button>
    </Confirm>
  );
}
