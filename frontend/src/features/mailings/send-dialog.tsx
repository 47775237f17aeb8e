import { Alert, Form as AntForm, Radio } from 'antd';
import type { MailingPreview } from '@domain/api/mailings';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import { MomentInput } from '../page/moment-input';

interface Values {
  isLater: boolean;
  at?: string;
}

interface Props {
  id: string;
  subject: string;
  preview?: MailingPreview;
  timeZone: string;
  onSent: () => void;
  onClose: () => void;
}

const WHEN = [
  { value: false, label: t('Now') },
  { value: true, label: t('Later') },
];

export function SendDialog({ id, subject, preview, timeZone, onSent, onClose }: Props) {
  const [form] = AntForm.useForm<Values>();
  const isLater = AntForm.useWatch('isLater', form);
  const [send] = endpoints.useMailingsSendMutation();
  const submission = useSubmit(async ({ at }: Values) => {
    await send({ id, body: { at } }).unwrap();
    toast({
      title: at ? t('It goes out {moment}', { moment: formatMoment(at, timeZone) }) : t('Your mailing is on its way'),
    });
    onSent();
  }, t('That did not work. What you wrote is still here.'));
  const isSpread = preview && preview.recipients > (isLater ? preview.dailyLimit : preview.leftToday);
  return (
    <Dialog title={subject} onClose={onClose}>
      <Form<Values>
        name="send-mailing"
        subject={id}
        form={form}
        submission={submission}
        initialValues={{ isLater: false }}
      >
        <div className="stack" style={{ marginBottom: 16 }}>
          {preview && (
            <p>
              {t('It is for {count, plural, one {# subscriber} other {# subscribers}}.', { count: preview.recipients })}
            </p>
          )}
          {isSpread && (
            <Alert
              type="info"
              showIcon
              title={t(
                'You may send {limit, number} mails a day, so some will get it on a later day. Whoever runs this site can allow more.',
                { limit: preview.dailyLimit },
              )}
            />
          )}
        </div>
        <AntForm.Item name="isLater">
          <Radio.Group optionType="button" aria-label={t('When to send')} options={WHEN} />
        </AntForm.Item>
        {isLater && (
          <AntForm.Item
            name="at"
            label={t('When to send')}
            rules={[{ required: true, message: t('Choose a day and a time') }]}
          >
            <MomentInput />
          </AntForm.Item>
        )}
        <Submit
          label={isLater ? t('Schedule Mailing') : t('Send Now')}
          disabled={!isLater && preview?.recipients === 0}
          block
        />
      </Form>
    </Dialog>
  );
}
