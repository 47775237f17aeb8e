import { Form as AntForm, Input, Radio, Select } from 'antd';
import { useState } from 'react';
import {
  type Aspect,
  aspectOf,
  type AspectValue,
  type Goal,
  neighboursOf,
  testableAspects,
} from '@domain/ab-tests/ab-test';
import { kindOf, nameOf } from '@domain/blocks/block';
import { inPageOrder } from '@domain/blocks/nesting';
import { MAX_TITLE_LENGTH, parseTitle } from '@domain/blocks/rules';
import { lacksPayments } from '@domain/blocks/visible';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Dialog } from '@frontend/lib/ui/dialog';
import { counter, Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { EmptyState } from '@frontend/lib/ui/layout';
import { useActionId } from '@frontend/lib/use-action-id';
import { useSubmit } from '@frontend/lib/use-submit';
import { ThumbnailField } from '../blocks/thumbnail';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';

interface Values {
  blockId: string;
  aspect: Aspect;
  goal: Goal;
  /** Variant B's value is kept under its block, so that it can never be tested on another. */
  [aspectOfBlock: `${Aspect}-${string}`]: AspectValue | undefined;
}

const ASPECT_LABELS: Record<Aspect, string> = { title: t('Title'), picture: t('Picture'), position: t('Position') };

const GOALS = [
  { value: 'results', label: t('Sign-ups, enquiries or sales') },
  { value: 'clicks', label: t('Clicks') },
];

/** A test that History has suggested. */
export interface Suggested {
  blockId: string;
  aspect: Aspect;
  b: AspectValue;
}

export function StartTestDialog({
  page,
  suggested,
  onClose,
}: PageProps & { suggested?: Suggested; onClose: () => void }) {
  const { save } = useEdit();
  const withActionId = useActionId();
  const [form] = AntForm.useForm<Values>();
  const testable = inPageOrder(page.blocks).filter(
    (block) => block.isActive && !lacksPayments(block, page.payments) && testableAspects(page.blocks, block).length > 0,
  );
  const blockId = AntForm.useWatch('blockId', form) ?? suggested?.blockId;
  const block = testable.find(({ id }) => id === blockId) ?? testable[0];
  const aspects = block ? testableAspects(page.blocks, block) : [];
  const chosen = AntForm.useWatch('aspect', form) ?? suggested?.aspect;
  const aspect = aspects.find((each) => each === chosen) ?? aspects[0];
  const [initialValues] = useState({
    blockId: block?.id,
    aspect,
    goal: 'results',
    ...(suggested && { [`${suggested.aspect}-${suggested.blockId}`]: suggested.b }),
  });
  const hasResults = block && kindOf(block).hasResults?.(block);

  const submission = useSubmit<Values>(async (values, isStillOpen) => {
    const body = {
      blockId: block?.id,
      aspect,
      b: block && aspect && values[`${aspect}-${block.id}`],
      goal: hasResults ? values.goal : undefined,
    };
    await withActionId(body, (keyed) => save({ method: 'POST', url: 'ab-tests', body }, keyed['idempotency-key']));
    toast({ title: t('Test started') });
    if (isStillOpen()) onClose();
  }, t('The test was not started. Please try again.'));

  const now = block && aspect && aspectOf(page.blocks, block, aspect);
  const positions = (block ? neighboursOf(page.blocks, block) : []).map((neighbour, index) => ({
    value: index + 1,
    label: t('{position, number}, where “{name}” is', { position: index + 1, name: nameOf(neighbour) }),
  }));
  const required = (message: string) => [{ required: true, message }];

  return (
    <Dialog title={t('Start a Test')} onClose={onClose}>
      {block ? (
        <Form<Values>
          name="test"
          subject={suggested?.blockId}
          form={form}
          submission={submission}
          initialValues={initialValues}
          onEdit={(values) => {
            const next = testable.find(({ id }) => id === values.blockId);
            if (next && next.id !== block.id) form.setFieldsValue({ aspect: testableAspects(page.blocks, next)[0] });
          }}
        >
          <AntForm.Item name="blockId" label={t('Block')}>
            <Select options={testable.map((each) => ({ value: each.id, label: nameOf(each) }))} />
          </AntForm.Item>
          <AntForm.Item name="aspect" label={t('What to test')}>
            <Radio.Group
              optionType="button"
              options={aspects.map((value) => ({ value, label: ASPECT_LABELS[value] }))}
            />
          </AntForm.Item>
          {aspect === 'title' && (
            <AntForm.Item
              name={`title-${block.id}`}
              label={t('Title for B')}
              extra={t('A stays “{title}”.', { title: String(now) })}
              rules={ruleOf(parseTitle)}
            >
              <Input dir="auto" count={counter(MAX_TITLE_LENGTH)} />
            </AntForm.Item>
          )}
          {aspect === 'picture' && (
            <AntForm.Item
              name={`picture-${block.id}`}
              label={t('Picture for B')}
              rules={required(t('Upload the picture to test'))}
            >
              <ThumbnailField label={t('Upload Picture')} />
            </AntForm.Item>
          )}
          {aspect === 'position' && (
            <AntForm.Item
              name={`position-${block.id}`}
              label={t('Position for B')}
              extra={t('A stays at {position, number}.', { position: Number(now) })}
              rules={required(t('Choose the position to test'))}
            >
              <Select options={positions.filter(({ value }) => value !== now)} />
            </AntForm.Item>
          )}
          {hasResults && (
            <AntForm.Item name="goal" label={t('Judge it by')}>
              <Radio.Group options={GOALS} />
            </AntForm.Item>
          )}
          <Submit label={t('Start Test')} block />
        </Form>
      ) : (
        <EmptyState title={t('Nothing to test yet')} description={t('Add a link to your page first.')} />
      )}
    </Dialog>
  );
}
