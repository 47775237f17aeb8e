import { Form as AntForm, Input } from 'antd';
import { parseName } from '@domain/agency/promotion';
import { t } from '@frontend/lib/language';
import { Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';

interface Props {
  /** Absent for a new one. */
  workspace?: { id: string; name: string };
  onSave: (values: { name: string }) => Promise<unknown>;
}

export function WorkspaceNameForm({ workspace, onSave }: Props) {
  const submission = useSubmit(onSave, t('Nothing was changed. Please try again.'));
  return (
    <Form
      name="workspace"
      subject={workspace?.id}
      submission={submission}
      initialValues={{ name: workspace?.name ?? '' }}
    >
      <AntForm.Item name="name" label={t('Name')} rules={ruleOf(parseName)}>
        <Input dir="auto" autoComplete="off" />
      </AntForm.Item>
      <Submit label={workspace ? t('Rename') : t('Create Workspace')} type={workspace ? 'default' : 'primary'} />
    </Form>
  );
}
