import { Button, Form as AntForm, Input } from 'antd';
import {
  MAX_SEO_DESCRIPTION_LENGTH,
  MAX_SEO_TITLE_LENGTH,
  parseSeoDescription,
  parseSeoTitle,
  type Profile,
} from '../../../../domain/page/profile';
import { searchListing } from '../../../../domain/page/search-listing';
import { toast } from '../../lib/toast/toast';
import { counter, Form, ruleOf } from '../../lib/ui/form';
import { Panel } from '../../lib/ui/layout';
import { useFormChanges } from '../../lib/use-form-changes';
import { useSubmit } from '../../lib/use-submit';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';

type Values = Pick<Profile, 'seoTitle' | 'seoDescription'>;

export function SearchListingForm({ page }: PageProps) {
  const { seoTitle, seoDescription } = page;
  const { save } = useEdit();
  const [form] = AntForm.useForm<Values>();
  const sendChanges = useFormChanges(form, { seoTitle, seoDescription });
  const fallback = searchListing({ ...page, seoTitle: '', seoDescription: '' });
  const submission = useSubmit<Values>(async () => {
    await sendChanges((changes) => save({ type: 'UpdatePage', changes }));
    toast({ title: 'Search listing updated' });
  }, 'Failed to update profile');

  return (
    <Panel
      title="Search and Sharing"
      description="How your page is named in search results and link previews. Leave these empty to use your name and bio."
    >
      <Form name="search" form={form} submission={submission} initialValues={{ seoTitle, seoDescription }}>
        <AntForm.Item name="seoTitle" label="Search title" rules={ruleOf(parseSeoTitle)}>
          <Input placeholder={fallback.title} count={counter(MAX_SEO_TITLE_LENGTH)} dir="auto" />
        </AntForm.Item>
        <AntForm.Item name="seoDescription" label="Search description" rules={ruleOf(parseSeoDescription)}>
          <Input.TextArea
            rows={2}
            placeholder={fallback.description}
            count={counter(MAX_SEO_DESCRIPTION_LENGTH)}
            dir="auto"
          />
        </AntForm.Item>
        <Button htmlType="submit" loading={submission.isSubmitting}>
          Save Listing
        </Button>
      </Form>
    </Panel>
  );
}
