import { Form, Input, Select } from 'antd';
import type { SocialLinkView } from '@domain/api/page';
import { PLATFORM_IDS, platformOf } from '@domain/page/platforms';
import { detectPlatform, parseSocialAccount, parseSocialLinkChanges } from '@domain/page/social-link';
import { t } from '@frontend/lib/language';
import { ruleOf } from '@frontend/lib/ui/form';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { PlatformIcon } from '@frontend/public-page/icons';
import { nameOfPlatform } from '../page/names';
import { FormDialog } from './form-dialog';
import { SOCIAL_LINK } from './item-words';

interface Values {
  platform: string;
  username: string;
}

const OPTIONS = PLATFORM_IDS.map((id) => ({
  value: id,
  label: (
    <span className="row">
      <PlatformIcon platform={id} /> {nameOfPlatform(id)}
    </span>
  ),
}));

const FIELD_LABELS: Record<string, string> = {
  email: t('Email address'),
  website: t('Website address'),
  phone: t('Phone number'),
  whatsapp: t('Phone number'),
  discord: t('Invite link'),
  spotify: t('Profile URL'),
  applemusic: t('Profile URL'),
};

function placeholderFor(platform: string): string {
  const { placeholder } = platformOf(platform);
  return placeholder.startsWith('@username') ? t('@username or profile URL') : placeholder;
}

const valuesOf = (link?: SocialLinkView): Values => ({
  platform: link?.platform ?? 'instagram',
  username: link?.username ?? '',
});

export function SocialLinkDialog({ link, onClose }: { link?: SocialLinkView; onClose: () => void }) {
  const [form] = Form.useForm<Values>();
  const platform = Form.useWatch('platform', form) ?? valuesOf(link).platform;
  const usernameLabel = FIELD_LABELS[platform] ?? t('Username');

  return (
    <FormDialog
      kind={SOCIAL_LINK}
      subject="social"
      nameOf={({ platform: id }) => nameOfPlatform(id)}
      form={form}
      link={link}
      listIn={(page) => page.socialLinks}
      valuesOf={valuesOf}
      labels={{ platform: [t('Platform'), nameOfPlatform], username: usernameLabel }}
      add={(id, values) => ({ type: 'AddSocialLink', link: { id, isActive: link?.isActive, ...values } })}
      update={(linkId, changes, expected) => ({ type: 'UpdateSocialLink', linkId, changes, expected })}
      onClose={onClose}
    >
      <Form.Item
        name="platform"
        label={t('Platform')}
        extra={t('Or paste a profile URL below, and it is picked for you')}
      >
        <Select
          autoFocus
          showSearch={{
            filterOption: (typed, option) =>
              nameOfPlatform(option?.value ?? '')
                .toLowerCase()
                .includes(typed.trim().toLowerCase()),
          }}
          options={OPTIONS}
          listHeight={400}
        />
      </Form.Item>
      <Form.Item
        name="username"
        label={usernameLabel}
        rules={ruleOf((username) =>
          link ? parseSocialLinkChanges(link, { platform, username }) : parseSocialAccount(platform, username),
        )}
      >
        <Input
          type={platform === 'email' ? 'email' : 'text'}
          placeholder={placeholderFor(platform)}
          dir="ltr"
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
