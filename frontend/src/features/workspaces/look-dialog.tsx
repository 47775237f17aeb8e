import { Checkbox, Form as AntForm, Select } from 'antd';
import { useState } from 'react';
import type { PageProblem } from '@domain/api/workspaces';
import { LIMITS } from '@domain/limits';
import { endpoints } from '@frontend/lib/endpoints';
import { reportFailure } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Dialog } from '@frontend/lib/ui/dialog';
import { checkWith, Form, Submit } from '@frontend/lib/ui/form';
import { useActionId } from '@frontend/lib/use-action-id';
import { useSubmit } from '@frontend/lib/use-submit';
import { PagePicker, SOME_PAGES } from '../my-pages/page-picker';
import { PageProblems } from '../my-pages/page-problems';
import { findPages } from '../my-pages/page-search';
import { usePagesIn } from './use-workspaces';

interface Values {
  templateId?: string;
  pageIds: string[];
  replacesPictures?: boolean;
}

interface Props {
  id: string;
  source: 'brand' | 'template';
  hasLogo: boolean;
  onClose: () => void;
}

async function inBatches(pageIds: string[], send: (batch: string[]) => Promise<{ problems: PageProblem[] }>) {
  const problems: PageProblem[] = [];
  for (let from = 0; from < pageIds.length; from += LIMITS.pagesAtOnce)
    problems.push(...(await send(pageIds.slice(from, from + LIMITS.pagesAtOnce))).problems);
  return problems;
}

export function LookDialog({ id, source, hasLogo, onClose }: Props) {
  const pages = findPages(usePagesIn(id), '');
  const [apply] = endpoints.useBrandApplyMutation();
  const [takeBack] = endpoints.useBrandUndoMutation();
  const withActionId = useActionId();
  const [problems, setProblems] = useState<PageProblem[]>([]);

  function undo(actionId: string, pageIds: string[]): void {
    inBatches(pageIds, (batch) => takeBack({ id, body: { actionId, pageIds: batch } }).unwrap()).then(
      (left) =>
        toast({
          title: t('Undone on {count, plural, one {# page} other {# pages}}', { count: pageIds.length - left.length }),
          description: left[0]?.message,
        }),
      (error) =>
        reportFailure(
          error,
          { title: t('Update Failed'), fallback: t('Not every page was changed. Please try again.') },
          () => undo(actionId, pageIds),
        ),
    );
  }

  const submission = useSubmit(
    (values: Values) =>
      withActionId(values, async ({ body, 'idempotency-key': actionId }) => {
        const left = await inBatches(body.pageIds, (pageIds) =>
          apply({ id, 'idempotency-key': actionId, body: { ...body, pageIds } }).unwrap(),
        );
        const done = body.pageIds.filter((each) => !left.some(({ pageId }) => pageId === each));
        toast({
          title: t('Applied to {count, plural, one {# page} other {# pages}}', { count: done.length }),
          action: done.length > 0 ? { label: t('Undo'), run: () => undo(actionId, done), isUndo: true } : undefined,
        });
        if (left.length > 0) setProblems(left);
        else onClose();
      }),
    t('Not every page was changed. Please try again.'),
  );

  return (
    <Dialog title={source === 'brand' ? t('Apply the Brand Kit') : t('Apply a Template')} onClose={onClose}>
      <Form<Values> name={`look-${source}`} subject={id} submission={submission} initialValues={{ pageIds: [] }}>
        {source === 'template' && (
          <AntForm.Item
            name="templateId"
            label={t('Template')}
            rules={checkWith((value) => !value && t('Choose a page'))}
          >
            <Select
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
