import { Form, Input } from 'antd';
import type { LinkView } from '../../../../domain/api/page';
import { parseAddress } from '../../../../domain/page/address';
import { MAX_DESCRIPTION_LENGTH, parseDescription, parseTitle } from '../../../../domain/page/link';
import { counter, ruleOf, VERBATIM } from '../../lib/ui/form';
import { FormDialog } from './form-dialog';

export function LinkDialog({ link, onClose }: { link?: LinkView; onClose: () => void }) {
  const { title = '', url = '', description = '' } = link ?? {};
  return (
    <FormDialog
      noun="Link"
      linkId={link?.id}
      initialValues={{ title, url, description }}
      add={(id, values) => ({ type: 'AddLink', link: { id, ...values } })}
      update={(linkId, changes) => ({ type: 'UpdateLink', linkId, changes })}
      onClose={onClose}
    >
      <Form.Item name="title" label="Title" rules={ruleOf(parseTitle)}>
        <Input autoFocus placeholder="My new single" autoComplete="off" dir="auto" />
      </Form.Item>
      <Form.Item
        name="url"
        label="URL"
        rules={ruleOf(parseAddress)}
        extra="A web address, an email address or a phone number"
      >
        <Input inputMode="url" placeholder="example.com/listen" autoComplete="off" {...VERBATIM} />
      </Form.Item>
      <Form.Item name="description" label="Description (optional)" rules={ruleOf(parseDescription)}>
        <Input.TextArea rows={2} count={counter(MAX_DESCRIPTION_LENGTH)} dir="auto" />
      </Form.Item>
    </FormDialog>
  );
}
