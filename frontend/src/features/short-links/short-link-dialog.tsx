import { Form as AntForm, Input } from 'antd';
import { useState } from 'react';
import type { ShortLinkView } from '@domain/api/short-links';
import { changedFields } from '@domain/changes';
import { parseAddress } from '@domain/page/address';
import { partsUrl } from '@domain/page/page-path';
import { parseSlug, SHORT_LINK_DEFAULTS, SHORT_LINK_RULES, type ShortLinkFields } from '@domain/short-links/short-link';
import { endpoints } from '@frontend/lib/endpoints';
import { withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Fold } from '@frontend/lib/ui/fold';
import { Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Toggle } from '@frontend/lib/ui/toggle';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useSubmit } from '@frontend/lib/use-submit';
import { MomentInput } from '../page/moment-input';
import type { PageProps } from '../page/with-page';
import { RulesField } from './rules-field';

type Values = ShortLinkFields & { slug: string };

interface Props extends PageProps {
  /** Absent when adding. */
  link?: ShortLinkView;
  preset: Partial<ShortLinkFields>;
  onClose: () => void;
}

const ADDRESS = { inputMode: 'url', dir: 'ltr', autoComplete: 'off', ...VERBATIM } as const;
const TAGS = { utmSource: t('Source'), utmMedium: t('utm|Medium'), utmCampaign: t('Campaign') };

function fieldsOf({ id, slug, shortUrl, isBanned, ...fields }: ShortLinkView): ShortLinkFields {
  return fields;
}

export function ShortLinkDialog({ page, link, preset, onClose }: Props) {
  const [form] = AntForm.useForm<Values>();
  const [[add], [update]] = [endpoints.useShortLinksAddMutation(), endpoints.useShortLinksUpdateMutation()];
  const [start] = useState(link ? fieldsOf(link) : { ...SHORT_LINK_DEFAULTS, ...preset });
  const [hasMore, setMore] = useState(Boolean(changedFields(SHORT_LINK_DEFAULTS, { ...start, url: '', title: '' })));
  const slug = AntForm.useWatch('slug', form) as string | undefined;
  const expires = AntForm.useWatch('expiresAt', { form, preserve: true });
  const submission = useSubmit<Values>(async (_values, isStillOpen) => {
    const { slug, ...fields } = form.getFieldsValue(true) as Values;
    // Only what was changed, so that a colleague's other changes stay.
    await (
      link ? update({ id: link.id, body: changedFields(start, fields) ?? {} }) : add({ slug, ...fields })
    ).unwrap();
    toast({ title: t('Short link saved') });
    if (isStillOpen()) onClose();
  }, t('Nothing was changed. Please try again.'));
  const root = partsUrl(page.username, { publicUrl: page.siteUrl, ownOrigin: page.ownOrigin });

  return (
    <Dialog title={link ? withoutScheme(link.shortUrl) : t('New Short Link')} onClose={onClose}>
      <Form<Values>
        name="short-link"
        subject={link?.id ?? start.url}
        form={form}
        submission={submission}
        initialValues={{ ...start, slug: '' }}
      >
        <AntForm.Item
          name="url"
          label={t('Leads to')}
          rules={ruleOf(parseAddress)}
          extra={t('You can change this at any time.')}
        >
          <Input autoFocus placeholder={t('example.com/listen')} {...ADDRESS} />
        </AntForm.Item>
        {!link && (
          <AntForm.Item
            name="slug"
            label={t('Its ending')}
            rules={ruleOf(parseSlug)}
            normalize={(typed: string) => typed.trimStart().replace(/\s/g, '-')}
            extra={<bdi>{`${withoutScheme(root)}/${slug?.trim() || '…'}`}</bdi>}
          >
            <Input {...ADDRESS} />
          </AntForm.Item>
        )}
        <AntForm.Item
          name="title"
          label={t('{label} (optional)', { label: t('Title') })}
          rules={ruleOf((typed) => SHORT_LINK_RULES.title(typed, 'title'))}
        >
          <Input dir="auto" autoComplete="off" />
        </AntForm.Item>
        <AntForm.Item>
          <Fold summary={t('Rules, expiry and campaign')} isOpen={hasMore} onToggle={setMore}>
            <div>
              <RulesField />
              <AntForm.Item name="expiresAt" label={t('Expires')}>
                <MomentInput />
              </AntForm.Item>
              <AntForm.Item
                name="fallbackUrl"
                label={t('Then it leads to')}
                hidden={!expires}
                extra={t('Leave this empty for your page.')}
                rules={ruleOf((typed) => SHORT_LINK_RULES.fallbackUrl(typed, 'fallbackUrl'))}
              >
                <Input {...ADDRESS} />
              </AntForm.Item>
              <AntForm.Item name="passesTags" valuePropName="isOn">
                <Toggle
                  label={t('Pass on campaign parameters')}
                  description={t('Those below are added where a visitor has none.')}
                />
              </AntForm.Item>
              <div className="row">
                {Object.entries(TAGS).map(([name, label]) => (
                  <AntForm.Item key={name} name={name} label={label} style={{ flex: '1 1 90px', marginBottom: 0 }}>
                    <Input dir="auto" autoComplete="off" {...VERBATIM} />
                  </AntForm.Item>
                ))}
              </div>
            </div>
          </Fold>
        </AntForm.Item>
        <Submit label={link ? t('Save Changes') : t('Add Short Link')} block />
      </Form>
    </Dialog>
  );
}
