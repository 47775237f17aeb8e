import { Form, Input } from 'antd';
import type { LinkView } from '../../../../domain/api/page';
import { parseAddress } from '../../../../domain/page/address';
import { MAX_DESCRIPTION_LENGTH, parseDescription, parseTitle } from '../../../../domain/page/link';
import { counter, ruleOf, VERBATIM } from '../../lib/ui/form';
import { FormDialog } from './form-dialog';
import { ThumbnailField } from './thumbnail';
import { useEnrichment } from './use-enrichment';

export function LinkDialog({ link, onClose }: { link?: LinkView; onClose: () => void }) {
  const { title = '', url = '', description = '', thumbnailId = null } = link ?? {};
  const initialValues = { title, url, description, thumbnailId };
  const [form] = Form.useForm<typeof initialValues>();
  const enrichment = useEnrichment(form, url);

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
        rules={ruleOf(parseAddress)}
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
      <Form.Item name="thumbnailId">
        <ThumbnailField />
      </Form.Item>
    </FormDialog>
  );
}
