import type { Mailing, MailingStatus } from '@domain/api/mailings';
import { t } from '@frontend/lib/language';
import { Chip } from '@frontend/lib/ui/layout';

const LABELS: Record<MailingStatus, string> = {
  draft: t('mailing|Draft'),
  scheduled: t('mailing|Scheduled'),
  sending: t('mailing|Sending'),
  sent: t('mailing|Sent'),
  cancelled: t('mailing|Cancelled'),
};

export const MailingChip = ({ status }: Pick<Mailing, 'status'>) => (
  <Chip tone={status === 'sent' ? 'good' : status === 'draft' ? 'neutral' : 'accent'}>{LABELS[status]}</Chip>
);

export const progressOf = ({
  status,
  sent,
  waiting,
  failed,
}: Pick<Mailing, 'status' | 'sent' | 'waiting' | 'failed'>) => [
  status !== 'draft' && status !== 'scheduled' && t('{count, number} sent', { count: sent }),
  waiting > 0 && t('{count, number} to go', { count: waiting }),
  failed > 0 && t('{count, number} not delivered', { count: failed }),
];

export const isUnderWay = ({ status }: Pick<Mailing, 'status'>) => status === 'scheduled' || status === 'sending';
