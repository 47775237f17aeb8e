import { Form, Input, Segmented } from 'antd';
import type { LinkView, PageView } from '../../../../domain/api/page';
import { parseAddress, schemeOf } from '../../../../domain/page/address';
import {
  LINK_DISPLAYS,
  MAX_DESCRIPTION_LENGTH,
  parseDescription,
  parseIcon,
  parseTitle,
} from '../../../../domain/page/link';
import { PLAYER_NAMES, playerFor } from '../../../../domain/page/players';
import { capitalized } from '../../../../domain/text';
import type { FieldLabels } from '../../lib/ui/conflict-notice';
import { counter, ruleOf, VERBATIM } from '../../lib/ui/form';
import type { Edit } from '../page/page-api';
import { FormDialog } from './form-dialog';
import { describeSchedule, ScheduleItem } from './schedule-field';
import { Thumbnail, ThumbnailField } from './thumbnail';
import { useEnrichment } from './use-enrichment';

interface Props {
  link?: LinkView;
  onClose: () => void;
}

function valuesOf(link?: LinkView) {
  const {
    title = '',
    url = '',
    description = '',
    thumbnailId = null,
    icon = '',
    display = 'button',
    scheduling = null,
  } = link ?? {};
  return { title, url, description, thumbnailId, icon, display, scheduling };
}

type Values = ReturnType<typeof valuesOf>;

const LABELS: FieldLabels<Values> = {
  title: 'Title',
  url: 'URL',
  description: 'Description',
  thumbnailId: ['Picture', (id) => <Thumbnail id={id} />],
  icon: 'Emoji',
  display: ['Show as', capitalized],
  scheduling: ['Schedule', describeSchedule],
};

const listIn = (page: PageView) => page.links;
const update = (linkId: string, changes: Partial<Values>, expected?: Partial<Values>): Edit => ({
  type: 'UpdateLink',
  linkId,
  changes,
  expected,
});

export function LinkDialog({ link, onClose }: Props) {
  const { url } = valuesOf(link);
  const [form] = Form.useForm<Values>();
  const enrichment = useEnrichment(form, url);
  const typedUrl = (Form.useWatch('url', form) ?? url).trim();
  const chosenDisplay = Form.useWatch('display', form);
  const hasPlayer = playerFor(schemeOf(typedUrl) ? typedUrl : `https://${typedUrl}`) !== undefined;
  const displays = LINK_DISPLAYS.map((value) => ({
    value,
    label: capitalized(value),
    disabled: value === 'player' && !hasPlayer && chosenDisplay !== value,
  }));

  return (
    <FormDialog
      noun="Link"
      form={form}
      link={link}
      listIn={listIn}
      valuesOf={valuesOf}
      labels={LABELS}
      add={(id, values) => ({ type: 'AddLink', link: { id, isActive: link?.isActive, ...values } })}
      update={update}
      onClose={onClose}
    >
      <Form.Item
        name="url"
        label="URL"
        rules={ruleOf((typed) => (url && typed === url) || parseAddress(typed))}
        extra={<span role="status">{enrichment.status ?? 'A web address, an email address or a phone number'}</span>}
      >
        <Input
          autoFocus
          inputMode="url"
          placeholder="example.com/listen"
          autoComplete="off"
          {...VERBATIM}
          {...enrichment.inputProps}
        />
      </Form.Item>
      <Form.Item name="title" label="Title" rules={ruleOf(parseTitle)}>
        <Input placeholder="My new single" autoComplete="off" dir="auto" />
      </Form.Item>
      <Form.Item name="description" label="Description (optional)" rules={ruleOf(parseDescription)}>
        <Input.TextArea rows={2} count={counter(MAX_DESCRIPTION_LENGTH)} dir="auto" />
      </Form.Item>
      <div className="row" style={{ alignItems: 'start', columnGap: 16 }}>
        <Form.Item name="icon" label="Emoji" rules={ruleOf(parseIcon)}>
          <Input style={{ width: 72, textAlign: 'center' }} autoComplete="off" />
        </Form.Item>
        <Form.Item name="thumbnailId" label="Or a picture">
          <ThumbnailField />
        </Form.Item>
      </div>
      <Form.Item name="display" label="Show as" extra={`Featured is large. There are players for ${PLAYER_NAMES}.`}>
        <Segmented block aria-label="Show as" options={displays} />
      </Form.Item>
      <ScheduleItem />
    </FormDialog>
  );
}

export function HeadingDialog({ link, onClose }: Props) {
  return (
    <FormDialog<LinkView, Pick<Values, 'title' | 'scheduling'>>
      noun="Heading"
      link={link}
      listIn={listIn}
      valuesOf={(heading) => ({ title: heading?.title ?? '', scheduling: heading?.scheduling ?? null })}
      labels={LABELS}
      add={(id, values) => ({ type: 'AddLink', link: { id, type: 'heading', isActive: link?.isActive, ...values } })}
      update={update}
      onClose={onClose}
    >
      <Form.Item name="title" label="Title" rules={ruleOf(parseTitle)}>
        <Input autoFocus placeholder="On tour" autoComplete="off" dir="auto" />
      </Form.Item>
      <ScheduleItem />
    </FormDialog>
  );
}
