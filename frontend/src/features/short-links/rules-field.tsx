import { DeleteOutlined } from '@ant-design/icons';
import { Form as AntForm, Button, Input, Select } from 'antd';
import { useState } from 'react';
import { parseAddress } from '@domain/page/address';
import { tryParse } from '@domain/refusal';
import { destinationOf, type Follower } from '@domain/short-links/destination';
import {
  MAX_RULES,
  type RoutingRule,
  RULE_SUBJECTS,
  SHORT_LINK_DEFAULTS,
  type ShortLinkFields,
} from '@domain/short-links/short-link';
import { t } from '@frontend/lib/language';
import { countryOptions, languageOptions } from '@frontend/lib/regions';
import { ruleOf } from '@frontend/lib/ui/form';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useValues } from '../blocks/forms/fields';

const SUBJECTS = { device: t('Device'), country: t('Country'), language: t('Language') };
const CHOICES = {
  device: [
    { value: 'ios', label: t('iPhone or iPad') },
    { value: 'android', label: t('Android') },
    { value: 'desktop', label: t('Computer') },
  ],
  country: countryOptions(),
  language: languageOptions(),
};
const SEARCH = { optionFilterProp: 'label' };
const HALF = { flex: '1 1 0', minWidth: 0, marginBottom: 8 };

export function RulesField() {
  const form = AntForm.useFormInstance<ShortLinkFields>();
  const rules = useValues<ShortLinkFields>().rules;
  return (
    <AntForm.List name="rules">
      {(fields, { add, remove }) => (
        <>
          {fields.map(({ key, name }) => (
            <div key={key} role="group" aria-label={t('Rule {position, number}', { position: name + 1 })}>
              <div className="row" style={{ alignItems: 'start' }}>
                <AntForm.Item name={[name, 'by']} style={HALF}>
                  <Select
                    aria-label={t('Goes by')}
                    options={RULE_SUBJECTS.map((value) => ({ value, label: SUBJECTS[value] }))}
                    onChange={(by: RoutingRule['by']) =>
                      form.setFieldValue(['rules', name, 'is'], CHOICES[by][0]?.value)
                    }
                  />
                </AntForm.Item>
                <AntForm.Item name={[name, 'is']} style={HALF}>
                  <Select
                    aria-label={SUBJECTS[rules?.[name]?.by ?? 'device']}
                    virtual
                    showSearch={SEARCH}
                    options={CHOICES[rules?.[name]?.by ?? 'device']}
                  />
                </AntForm.Item>
                <Button type="text" icon={<DeleteOutlined />} aria-label={t('Delete')} onClick={() => remove(name)} />
              </div>
              <AntForm.Item name={[name, 'url']} rules={ruleOf(parseAddress)}>
                <Input
                  aria-label={t('Then it leads to')}
                  placeholder={t('Then it leads to')}
                  inputMode="url"
                  dir="ltr"
                  {...VERBATIM}
                />
              </AntForm.Item>
            </div>
          ))}
          <AntForm.Item
            extra={t('Send some visitors elsewhere, such as to the right app store. The first rule that fits wins.')}
          >
            <Button
              disabled={fields.length >= MAX_RULES}
              onClick={() => add({ by: 'device', is: fields.length === 1 ? 'android' : 'ios', url: '' })}
            >
              {t('Add a Rule')}
            </Button>
          </AntForm.Item>
          {fields.length > 0 && <Trial />}
        </>
      )}
    </AntForm.List>
  );
}

/** Shows where the form, as it stands, would send a visitor. */
function Trial() {
  const link = { ...SHORT_LINK_DEFAULTS, ...useValues<ShortLinkFields>() };
  const [who, setWho] = useState<Follower>({});
  const [now] = useState(Date.now);
  const complete = (url: string) => tryParse(() => parseAddress(url)) ?? '';
  const rules = link.rules.map((rule) => ({ ...rule, url: complete(rule.url) }));
  const url = destinationOf(
    { ...link, url: complete(link.url), fallbackUrl: complete(link.fallbackUrl), rules },
    who,
    now,
  );
  return (
    <AntForm.Item label={t('Try it as a visitor')}>
      <div className="row">
        {RULE_SUBJECTS.filter((by) => rules.some((rule) => rule.by === by)).map((by) => (
          <Select
            key={by}
            allowClear
            aria-label={`${t('Try it as a visitor')}: ${SUBJECTS[by]}`}
            placeholder={SUBJECTS[by]}
            virtual
            showSearch={SEARCH}
            options={CHOICES[by]}
            style={{ flex: '1 1 120px' }}
            onChange={(value?: string) => setWho({ ...who, [by]: value })}
          />
        ))}
      </div>
      <p role="status" className="as-typed" dir="ltr" style={{ marginTop: 8 }}>
        <a href={url} target="_blank" rel="noreferrer">
          {url}
        </a>
      </p>
    </AntForm.Item>
  );
}
