import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { BioSuggestion } from '@domain/assistant/bio-suggestions';
import type { Insight } from '@domain/assistant/insights';
import { type LinkSuggestion, MATCH_RULE } from '@domain/assistant/link-suggestions';
import { suggestSeo } from '@domain/assistant/seo-suggestion';
import { type Message } from '@domain/messages/message';
import type { PageChanges } from '@domain/page/commands';
import { capitalized } from '@domain/text';
import { withoutScheme } from '@frontend/lib/format';
import { say, t } from '@frontend/lib/language';
import { Chip, EmptyState } from '@frontend/lib/ui/layout';
import { uuid } from '@frontend/public-page/browser/uuid';
import { PlatformIcon } from '@frontend/public-page/icons';
import type { Edit } from '../page/edit-request';
import { useEdit } from '../page/use-edit';
import { usePageClock } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';
import styles from './assistant.module.css';

interface CardProps {
  title: ReactNode;
  chip?: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

function Card({ title, chip, action, children }: CardProps) {
  return (
    <article className={styles.suggestion}>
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
          chip={<Chip tone="accent">{Math.round(link.confidence * 100)}% match</Chip>}
          action={<AddLink page={page} link={link} />}
        >
          <a href={link.url} target="_blank" rel="noopener noreferrer">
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
      title={capitalized(tone)}
      chip={<Chip>{length} characters</Chip>}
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

export function Insights({ insights }: { insights: Insight[] }) {
  if (insights.length === 0) return <EmptyState title={t('Nothing stands out')} />;
  return insights.map(({ id, title, impact, description, recommendations }) => (
    <Card
      key={id}
      title={say(title)}
      chip={<Chip tone={impact === 'high' ? 'accent' : 'neutral'}>{impact} impact</Chip>}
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
      title={seo.title}
      action={
        <ApplyToProfile page={page} changes={changes} label={t('Use in Search')} done={t('Search listing updated')} />
      }
    >
      <p dir="auto">{seo.description}</p>
      <p className="muted">
        The description follows your bio{page.seoDescription && ', in place of the one that you wrote'}. The title stays
        as it is here, until you change it in Profile Settings.
      </p>
      <p className="muted">Keywords: {seo.keywords.map((keyword) => say(keyword)).join(', ')}</p>
      {list(seo.recommendations)}
    </Card>
  );
}
