import { Alert, Form as AntForm, Input, Segmented } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { roleAllows } from '@domain/access/roles';
import { parseName, type PromotionPosition } from '@domain/agency/promotion';
import type { PageView } from '@domain/api/page';
import type { Promotion, PromotionPreview } from '@domain/api/promotions';
import type { Block } from '@domain/blocks/block';
import { changedFields } from '@domain/changes';
import { clockTime } from '@domain/page/schedule';
import { endpoints } from '@frontend/lib/endpoints';
import { deviceTimeZone, nameOfZone } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { checkWith, DATE_AND_TIME, Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { useActionId } from '@frontend/lib/use-action-id';
import { useSubmit } from '@frontend/lib/use-submit';
import { PagePicker, SOME_PAGES } from '../my-pages/page-picker';
import { PageProblems } from '../my-pages/page-problems';
import { useMyPages } from '../my-pages/use-my-pages';
import { useVisibleContent } from '../page/use-schedule-clock';
import { PhonePreview } from '../preview/page-preview';
import { type Lists, mergeLists } from './merge-lists';
import { PromotedBlocks } from './promoted-blocks';

interface Values extends Lists {
  name: string;
  position: PromotionPosition;
  /** On this device's clock, or empty. */
  startAt: string;
  endAt: string;
  /** The lists that the first edit was made to. It is kept with the edits, which may be saved days later. */
  base?: Lists;
}

const POSITIONS = [
  { value: 'top', label: t('At the top') },
  { value: 'bottom', label: t('At the bottom') },
];

const toClock = (time?: string | null) => (time ? clockTime(Date.parse(time), deviceTimeZone()) : '');
const fromClock = (typed: string) => (typed ? new Date(typed).toJSON() : null);

const requestFor = ({ startAt, endAt, blocks, base, ...values }: Values) => ({
  ...values,
  startAt: fromClock(startAt),
  endAt: fromClock(endAt),
  blocks: blocks.map((block) => ({ ...block })),
});

/** The first submit only previews. The second, with nothing changed, saves. */
export function PromotionForm({ promotion, onDone }: { promotion?: Promotion; onDone: () => void }) {
  const pages = useMyPages().pages.filter(
    ({ role, workspaceId }) => roleAllows(role, 'edit') && workspaceId === (promotion?.workspaceId ?? workspaceId),
  );
  const [previewNew] = endpoints.usePromotionsPreviewMutation();
  const [previewChange] = endpoints.usePromotionsPreviewChangeMutation();
  const [create] = endpoints.usePromotionsCreateMutation();
  const [update] = endpoints.usePromotionsUpdateMutation();
  const withActionId = useActionId();
  const [preview, setPreview] = useState<PromotionPreview>();

  const [form] = AntForm.useForm<Values>();
  const { refetch } = endpoints.usePromotionsListQuery(undefined, { skip: !promotion });

  const listsOf = (saved?: Promotion): Lists => ({
    blocks: saved?.blocks ?? [],
    pageIds: saved?.pageIds.filter((id) => pages.some((page) => page.id === id)) ?? [],
  });
  const [initial] = useState<Values>(() => {
    const { name = '', position = 'top', startAt, endAt } = promotion ?? {};
    return { name, ...listsOf(promotion), position, startAt: toClock(startAt), endAt: toClock(endAt) };
  });

  /** Only what was changed here, so that a colleague's changes stay. */
  async function changesTo(id: string, values: Values) {
    const theirs = listsOf((await refetch().unwrap()).find((each) => each.id === id) ?? promotion);
    const { base = initial } = values;
    // A list that was not edited was not kept either, and so is newer than the base.
    const mine = { ...base, ...changedFields<Lists>(initial, { blocks: values.blocks, pageIds: values.pageIds }) };
    const wanted = { ...values, ...mergeLists({ base, mine, theirs }) };
    return changedFields(requestFor({ ...initial, ...theirs }), requestFor(wanted)) ?? {};
  }

  function onEdit(): void {
    setPreview(undefined);
    if (promotion && !form.getFieldValue('base'))
      form.setFieldValue('base', { blocks: initial.blocks, pageIds: initial.pageIds });
  }

  const submission = useSubmit(async (values: Values, isStillOpen) => {
    const [id, whole] = [promotion?.id, requestFor(values)];
    const body = id ? await changesTo(id, values) : {};
    if (!preview) return setPreview(await (id ? previewChange({ id, body }) : previewNew(whole)).unwrap());
    await (id ? update({ id, body }).unwrap() : withActionId(whole, (keyed) => create(keyed).unwrap()));
    toast({ title: t('Promotion saved') });
    if (isStillOpen()) onDone();
  }, t('The promotion could not be saved. Please try again.'));

  return (
    <div className="card">
      <Form<Values>
        name="promotion"
        subject={promotion?.id}
        submission={submission}
        onlyPreviews={!preview}
        initialValues={initial}
        form={form}
        onEdit={onEdit}
      >
        <AntForm.Item name="base" noStyle />
        <AntForm.Item
          name="name"
          label={t('Name')}
          extra={t("For the report and the pages' History. Visitors do not see it.")}
          rules={ruleOf(parseName)}
        >
          <Input dir="auto" autoComplete="off" placeholder={t('Summer festival')} />
        </AntForm.Item>
        <AntForm.Item
          name="blocks"
          label={t('What it shows')}
          rules={checkWith((list) => (list as Block[]).length === 0 && t('Add a link or another block.'))}
        >
          <PromotedBlocks />
        </AntForm.Item>
        <AntForm.Item name="pageIds" label={t('Where')} rules={SOME_PAGES}>
          <PagePicker pages={pages} />
        </AntForm.Item>
        <AntForm.Item name="position">
          <Segmented block aria-label={t('Position')} options={POSITIONS} />
        </AntForm.Item>
        <AntForm.Item
          name="startAt"
          label={t('Start')}
          extra={t('Leave it empty to start now. Time zone: {zone}.', { zone: nameOfZone(deviceTimeZone()) })}
        >
          <Input {...DATE_AND_TIME} />
        </AntForm.Item>
        <AntForm.Item name="endAt" label={t('End')} extra={t('Leave it empty to run until you withdraw it.')}>
          <Input {...DATE_AND_TIME} />
        </AntForm.Item>
        <div className="stack">
          {preview?.page && <Preview page={preview.page} />}
          {preview?.workspaceId === null && pages.some(({ workspaceId }) => workspaceId) && (
            <Alert
              type="info"
              showIcon
              title={t(
                'Only you can change or withdraw it. Your colleagues can if all of its pages are in one workspace.',
              )}
            />
          )}
          <PageProblems problems={preview?.problems ?? []} />
          <Submit label={!preview ? t('Preview') : promotion ? t('Save Changes') : t('Start Promotion')} block />
        </div>
      </Form>
    </div>
  );
}

function Preview({ page }: { page: PageView }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: 'center' }), []);
  return (
    <div ref={box}>
      <PhonePreview view={useVisibleContent(page)} height={440} label={t('Preview')} />
    </div>
  );
}
