import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { BioSuggestion } from '@domain/assistant/bio-suggestions';
import type { Insight } from '@domain/assistant/insights';
import { type LinkSuggestion, MATCH_RULE } from '@domain/assistant/link-suggestions';
import { suggestSeo } from '@domain/assistant/seo-suggestion';
import { type Message } from '@domain/messages/message';
import type { PageChanges } from '@domain/page/commands';
import { formatPercent, withoutScheme } from '@frontend/lib/format';
import { LOCALE, say, t } from '@frontend/lib/language';
import { Chip, EmptyState } from '@frontend/lib/ui/layout';
import { uuid } from '@frontend/public-page/browser/uuid';
import { PlatformIcon } from '@frontend/public-page/icons';
import type { Edit } from '../page/edit-request';
import { useEdit } from '../page/use-edit';
import { usePageClock } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';
import styles from './assistant.module.css';
import { TONE_LABELS } from './tone-labels';

interface CardProps {
  title: ReactNode;
  chip?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

function Card({ title, chip, action, children }: CardProps) {
  return (
    <article className={`row ${styles.suggestion}`}>
      <div>
        <h3>
          {title} {chip}
        </h3>
        {children}
      </div>
      {action}
    </article>
  );
}

interface ApplyProps {
  label: string;
  done: string;
}

function Apply({ label, done, isApplied, edit }: ApplyProps & { isApplied: boolean; edit: () => Edit }) {
  const { perform } = useEdit();
  const failure = { title: t('Update Failed'), fallback: t('The suggestion could not be applied. Please try again.') };
  if (isApplied) return <Chip tone="good">{t('Saved')}</Chip>;
  return (
    <Button type="primary" onClick={() => void perform(edit(), { success: { title: done }, canUndo: true, failure })}>
      {label}
    </Button>
  );
}

function ApplyToProfile({ page, changes, ...words }: PageProps & ApplyProps & { changes: PageChanges }) {
  const isApplied = Object.entries(changes).every(([name, value]) => page[name as keyof PageChanges] === value);
  return <Apply {...words} isApplied={isApplied} edit={() => ({ type: 'UpdatePage', changes })} />;
}

function AddLink({ page, link: { title, url, description, category } }: PageProps & { link: LinkSuggestion }) {
  const fields = { title: say(title), url, description, type: category === 'social' ? 'social' : 'website' } as const;
  const edit = (): Edit => ({ type: 'AddBlock', block: { kind: 'link', id: uuid(), ...fields } });
  return (
    <Apply
      label={t('Add Link')}
      done={t('Link Added')}
      isApplied={page.links.some((link) => link.url === url)}
      edit={edit}
    />
  );
}

export function LinkSuggestions({ page, links }: PageProps & { links: LinkSuggestion[] }) {
  if (links.length === 0)
    return (
      <EmptyState
        title={t('Nothing to add')}
        description={t('You already have a link to every place that I know of.')}
      />
    );
  return (
    <>
      {links.map((link) => (
        <Card
          key={link.url}
          title={
            <>
              <PlatformIcon platform={link.icon} /> {say(link.title)}
            </>
          }
          chip={<Chip tone="accent">{t('{percent} match', { percent: formatPercent(100 * link.confidence) })}</Chip>}
          action={<AddLink page={page} link={link} />}
        >
          <a href={link.url} target="_blank" rel="noopener noreferrer" dir="ltr">
            {withoutScheme(link.url)}
          </a>
          <p className="muted">
            {say(link.reasoning)} {link.isGuess && t('The address is a guess: check that it is yours.')}
          </p>
        </Card>
      ))}
      <small className="muted">{say(MATCH_RULE)}</small>
    </>
  );
}

export function BioSuggestions({ page, bios }: PageProps & { bios: BioSuggestion[] }) {
  return bios.map(({ bio, tone, reasoning, length }) => (
    <Card
      key={tone}
      title={TONE_LABELS[tone]}
      chip={<Chip>{t('{count, number} {count, plural, one {character} other {characters}}', { count: length })}</Chip>}
      action={<ApplyToProfile page={page} changes={{ bio }} label={t('Use This Bio')} done={t('Bio updated')} />}
    >
      <p dir="auto">{bio}</p>
      <p className="muted">{say(reasoning)}</p>
    </Card>
  ));
}

const list = (items: Message[]) =>
  items.length > 0 && (
    <ul>
      {items.map((item) => (
        <li key={item.id}>{say(item)}</li>
      ))}
    </ul>
  );

const IMPACT_LABELS: Record<Insight['impact'], string> = {
  high: t('high impact'),
  medium: t('medium impact'),
  low: t('low impact'),
};

export function Insights({ insights }: { insights: Insight[] }) {
  if (insights.length === 0) return <EmptyState title={t('Nothing stands out')} />;
  return insights.map(({ id, title, impact, description, recommendations }) => (
    <Card
      key={id}
      title={say(title)}
      chip={<Chip tone={impact === 'high' ? 'accent' : 'neutral'}>{IMPACT_LABELS[impact]}</Chip>}
    >
      <p>{say(description)}</p>
      {list(recommendations)}
    </Card>
  ));
}

/** Recomputed from the current page, like the real search listing. */
export function SeoResult({ page }: PageProps) {
  const { changes, ...seo } = suggestSeo(page, usePageClock(page));
  return (
    <Card
      title={<bdi>{seo.title}</bdi>}
      action={
        <ApplyToProfile page={page} changes={changes} label={t('Use in Search')} done={t('Search listing updated')} />
      }
    >
      <p dir="auto">{seo.description}</p>
      <p className="muted">
        {page.seoDescription
          ? t('The description follows your bio, in place of the one that you wrote.')
          : t('The description follows your bio.')}{' '}
        {t('The title stays as it is here, until you change it in Profile Settings.')}
      </p>
      <p className="muted">
        {t('Keywords: {keywords}', {
          keywords: new Intl.ListFormat(LOCALE, { style: 'narrow' }).format(
            seo.keywords.map((keyword) => say(keyword)),
          ),
        })}
      </p>
      {list(seo.recommendations)}
    </Card>
  );
}
