import { Form as AntForm, Input } from 'antd';
import { PAGE_FIELDS } from '@domain/page/page-fields';
import { searchListing } from '@domain/page/search-listing';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { counter, Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Panel } from '@frontend/lib/ui/layout';
import { Toggle } from '@frontend/lib/ui/toggle';
import { useSubmit } from '@frontend/lib/use-submit';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { useProfileForm } from './use-profile-form';

const LABELS = { seoTitle: t('Search title'), seoDescription: t('Search description') };
const FAILURE = { title: t('Update Failed'), fallback: t('Failed to update profile') };

export function SearchListingForm({ page }: PageProps) {
  const { form, saved, tracker, saveChanges, hasConflicts, conflictNotice } = useProfileForm(page, LABELS);
  const { perform } = useEdit();
  const fallback = searchListing({ ...page, seoTitle: '', seoDescription: '' });
  const submission = useSubmit<typeof saved>(async () => {
    if (await saveChanges()) toast({ title: t('Search listing updated') });
  }, t('Failed to update profile'));

  return (
    <Panel
      title={t('Search and Sharing')}
      description={t(
        'How your page is named in search results and link previews. Leave these empty to use your name and bio.',
      )}
    >
      <Form name="search" form={form} tracker={tracker} submission={submission} initialValues={saved}>
        <AntForm.Item name="seoTitle" label={LABELS.seoTitle} rules={ruleOf(PAGE_FIELDS.seoTitle.rule)}>
          <Input placeholder={fallback.title} count={counter(PAGE_FIELDS.seoTitle.maxLength)} dir="auto" />
        </AntForm.Item>
        <AntForm.Item
          name="seoDescription"
          label={LABELS.seoDescription}
          rules={ruleOf(PAGE_FIELDS.seoDescription.rule)}
        >
          <Input.TextArea
            rows={2}
            placeholder={fallback.description}
            count={counter(PAGE_FIELDS.seoDescription.maxLength)}
            dir="auto"
          />
        </AntForm.Item>
        {conflictNotice}
        <Submit label={t('Save Listing')} type="default" disabled={hasConflicts} />
      </Form>
      <Toggle
        label={t('This page is a business or an organization')}
        description={t('Otherwise search engines are told of a person.')}
        isOn={page.isBusiness}
        onChange={(isBusiness) => void perform({ type: 'UpdatePage', changes: { isBusiness } }, { failure: FAILURE })}
      />
    </Panel>
  );
}
