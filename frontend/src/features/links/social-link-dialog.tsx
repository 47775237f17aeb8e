import { Form, Input, Select } from 'antd';
import type { SocialLinkView } from '../../../../domain/api/page';
import { PLATFORM_IDS, platformOf } from '../../../../domain/page/platforms';
import { detectPlatform, parseSocialAccount, parseSocialLinkChanges } from '../../../../domain/page/social-link';
import { ruleOf, VERBATIM } from '../../lib/ui/form';
import { PlatformIcon } from '../../public-page/icons';
import { FormDialog } from './form-dialog';

interface Values {
  platform: string;
  username: string;
}

const OPTIONS = PLATFORM_IDS.map((id) => ({
  value: id,
  label: (
    <span className="row">
      <PlatformIcon platform={id} /> {platformOf(id).label}
    </span>
  ),
}));

const FIELD_LABELS: Record<string, string> = {
  email: 'Email address',
  website: 'Website address',
  phone: 'Phone number',
  whatsapp: 'Phone number',
  discord: 'Invite link',
  spotify: 'Profile URL',
  applemusic: 'Profile URL',
};

export function SocialLinkDialog({ link, onClose }: { link?: SocialLinkView; onClose: () => void }) {
  const [form] = Form.useForm<Values>();
  const initialValues: Values = { platform: link?.platform ?? 'instagram', username: link?.username ?? '' };
  const platform = Form.useWatch('platform', form) ?? initialValues.platform;

  return (
    <FormDialog
      noun="Social Link"
      form={form}
      linkId={link?.id}
      initialValues={initialValues}
      add={(id, values) => ({ type: 'AddSocialLink', link: { id, ...values } })}
      update={(linkId, changes) => ({ type: 'UpdateSocialLink', linkId, changes })}
      onClose={onClose}
    >
      <Form.Item name="platform" label="Platform" extra="Or paste a profile URL below, and it is picked for you">
        <Select
          autoFocus
          showSearch={{
            filterOption: (typed, option) =>
              platformOf(option?.value ?? '')
                .label.toLowerCase()
                .includes(typed.trim().toLowerCase()),
          }}
          options={OPTIONS}
          virtual={false}
          listHeight={400}
        />
      </Form.Item>
      <Form.Item
        name="username"
        label={FIELD_LABELS[platform] ?? 'Username'}
        rules={ruleOf((username) =>
          link ? parseSocialLinkChanges(link, { platform, username }) : parseSocialAccount(platform, username),
        )}
      >
        <Input
          type={platform === 'email' ? 'email' : 'text'}
          placeholder={platformOf(platform).placeholder}
          autoComplete="off"
          onChange={({ target }) => {
            // An explicit choice of Website stays, even for a known platform's URL.
            const detected = platform !== 'website' && detectPlatform(target.value);
            if (detected) form.setFieldValue('platform', detected);
          }}
          {...VERBATIM}
        />
      </Form.Item>
    </FormDialog>
  );
}
