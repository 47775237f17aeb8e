import { Form, Input, Segmented } from 'antd';
import type { LinkView } from '../../../../domain/api/page';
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
import { counter, ruleOf, VERBATIM } from '../../lib/ui/form';
import { FormDialog } from './form-dialog';
import { ScheduleItem } from './schedule-field';
import { ThumbnailField } from './thumbnail';
import { useEnrichment } from './use-enrichment';

interface Props {
  link?: LinkView;
  onClose: () => void;
}

export function LinkDialog({ link, onClose }: Props) {
  const {
    title = '',
    url = '',
    description = '',
    thumbnailId = null,
    icon = '',
    display = 'button',
    scheduling = null,
  } = link ?? {};
  const initialValues = { title, url, description, thumbnailId, icon, display, scheduling };
  const [form] = Form.useForm<typeof initialValues>();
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
      linkId={link?.id}
      initialValues={initialValues}
      add={(id, values) => ({ type: 'AddLink', link: { id, ...values } })}
      update={(linkId, changes) => ({ type: 'UpdateLink', linkId, changes })}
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
    <FormDialog
      noun="Heading"
      linkId={link?.id}
      initialValues={{ title: link?.title ?? '', scheduling: link?.scheduling ?? null }}
      add={(id, values) => ({ type: 'AddLink', link: { id, type: 'heading', ...values } })}
      update={(linkId, changes) => ({ type: 'UpdateLink', linkId, changes })}
      onClose={onClose}
    >
      <Form.Item name="title" label="Title" rules={ruleOf(parseTitle)}>
        <Input autoFocus placeholder="On tour" autoComplete="off" dir="auto" />
      </Form.Item>
      <ScheduleItem />
    </FormDialog>
  );
}
