import { Checkbox, Form as AntForm, Select } from 'antd';
import { useState } from 'react';
import type { PageProblem } from '@domain/api/workspaces';
import { t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import { checkWith, Form, Submit } from '@frontend/lib/ui/form';
import { useActionId } from '@frontend/lib/use-action-id';
import { useSubmit } from '@frontend/lib/use-submit';
import { PagePicker, SOME_PAGES } from '../my-pages/page-picker';
import { PageProblems } from '../my-pages/page-problems';
import { findPages } from '../my-pages/page-search';
import { type LookValues, NOT_ALL_CHANGED, type useLook } from './use-look';
import { usePagesIn } from './use-workspaces';

interface Props {
  id: string;
  source: 'brand' | 'template';
  hasLogo: boolean;
  apply: ReturnType<typeof useLook>['apply'];
  onClose: () => void;
}

export function LookDialog({ id, source, hasLogo, apply, onClose }: Props) {
  const pages = findPages(usePagesIn(id), '');
  const withActionId = useActionId();
  const [problems, setProblems] = useState<PageProblem[]>([]);

  const submission = useSubmit(async (values: LookValues, isStillOpen) => {
    const left = await withActionId(values, (keyed) => apply(values, keyed['idempotency-key']));
    if (left.length > 0) setProblems(left);
    else if (isStillOpen()) onClose();
  }, NOT_ALL_CHANGED);

  return (
    <Dialog title={source === 'brand' ? t('Apply the Brand Kit') : t('Apply a Template')} onClose={onClose}>
      <Form<LookValues> name={`look-${source}`} subject={id} submission={submission} initialValues={{ pageIds: [] }}>
        {source === 'template' && (
          <AntForm.Item
            name="templateId"
            label={t('Template')}
            rules={checkWith((value) => !value && t('Choose a page'))}
          >
            <Select
              virtual
              showSearch={{ optionFilterProp: 'label' }}
              options={pages.map((page) => ({ value: page.id, label: `${page.displayName} (@${page.username})` }))}
            />
          </AntForm.Item>
        )}
        <AntForm.Item name="pageIds" label={t('Apply it to')} rules={SOME_PAGES}>
          <PagePicker pages={pages} />
        </AntForm.Item>
        {source === 'brand' && hasLogo && (
          <AntForm.Item
            name="replacesPictures"
            valuePropName="checked"
            extra={t('Otherwise only pages without a picture get it.')}
          >
            <Checkbox>{t('Replace profile pictures with the logo')}</Checkbox>
          </AntForm.Item>
        )}
        <div className="stack">
          <PageProblems problems={problems} />
          <Submit label={t('Apply')} block />
        </div>
      </Form>
    </Dialog>
  );
}
