import { Button } from 'antd';
import type { Offer } from '@domain/assistant/chat';
import { t } from '@frontend/lib/language';
import type { PageProps } from '../page/with-page';
import { useAssistant } from './assistant-provider';
import { TONE_LABELS } from './tone-labels';
import { useRequests } from './use-requests';

const LABELS: Record<Offer['capability'], string> = {
  link_suggestions: t('Suggest Links'),
  bio_generation: t('Write a Bio'),
  analytics_insights: t('Find Insights'),
  seo_optimization: t('Improve SEO'),
};

/** Makes a request, and brings the panel with its answer into view. */
export function OfferButton({ page, offer, size }: PageProps & { offer: Offer; size?: 'small' }) {
  const { pending } = useAssistant();
  const { suggest } = useRequests(page);
  const { capability, tone } = offer;

  async function run(): Promise<void> {
    if (pending) return;
    await suggest(offer);
    setTimeout(() =>
      (document.getElementById('assistant-error') ?? document.getElementById(capability))?.scrollIntoView({
        block: 'nearest',
      }),
    );
  }

  return (
    <Button size={size} loading={pending === capability} onClick={() => void run()}>
      {tone ? TONE_LABELS[tone] : LABELS[capability]}
    </Button>
  );
}
