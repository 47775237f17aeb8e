import type { ImportFormat, ImportNote, ImportPreview } from '@domain/api/import';
import { type Block, nameOf, nounOf } from '@domain/blocks/block';
import { importedParts, PROFILE_FIELD_NAMES } from '@domain/history/names';
import { platformOf } from '@domain/page/platforms';
import { capitalized } from '@domain/text';
import { formatNumber, joinFacts, withoutScheme } from '@frontend/lib/format';
import { say, t } from '@frontend/lib/language';
import { Chip } from '@frontend/lib/ui/layout';
import styles from './import.module.css';

const FORMATS: Record<ImportFormat, string> = {
  linktree: t('This is a Linktree page.'),
  linkstack: t('This is a LinkStack export.'),
  linkfold: t('This is a Linkfold export.'),
  table: t('This is a table.'),
  lines: t('This is a list of addresses.'),
  bookmarks: t("This is a browser's bookmarks."),
  webpage: t('This is a web page.'),
};

const TEXT_LABELS = { displayName: t('Name'), bio: t('Bio') };

/** Empty if there is nothing to add. */
export const summaryOf = ({ takes, blocks, socialLinks }: ImportPreview) =>
  say(importedParts(takes, { blocks, socialLinks }));

export function Preview({ preview }: { preview: ImportPreview }) {
  const { format, profile, takes, keeps, blocks, socialLinks, skipped, adjusted } = preview;
  const summary = summaryOf(preview);
  const texts = (['displayName', 'bio'] as const).filter((field) => takes.includes(field));
  const notes = (list: ImportNote[]) => list.map(({ entry, reason }): Line => [entry, reason]);

  return (
    <>
      <p role="status">
        {FORMATS[format]} {summary ? t('It adds {summary}.', { summary }) : t('It has nothing new for your page.')}{' '}
        {keeps.length > 0 &&
          t('You keep your own {fields}.', { fields: keeps.map((field) => PROFILE_FIELD_NAMES[field]) })}
      </p>
      <div className={styles.lists} role="region" aria-label={t('Import preview')} tabIndex={0}>
        <Lines title={t('Skipped')} lines={notes(skipped)} />
        <Lines title={t('Changed or not read')} lines={notes(adjusted)} />
        <Lines title={t('Profile')} lines={texts.map((field) => [TEXT_LABELS[field], profile[field] ?? ''])} />
        <Lines
          title={t('Links')}
          lines={blocks.map((block) => [
            nameOf(block),
            block.isActive ? detailOf(block) : t('{detail} (hidden)', { detail: detailOf(block) }),
          ])}
        />
        <Lines
          title={t('Social icons')}
          lines={socialLinks.map(({ platform, url }) => [platformOf(platform).label, withoutScheme(url)])}
        />
      </div>
    </>
  );
}

function detailOf(block: Block): string {
  if (block.kind !== 'link') return capitalized(say(nounOf(block)));
  return joinFacts(withoutScheme(block.url), block.price, block.description);
}

type Line = [name: string, detail: string];

function Lines({ title, lines }: { title: string; lines: Line[] }) {
  if (lines.length === 0) return null;
  return (
    <section>
      <h3>
        {title} <Chip>{formatNumber(lines.length)}</Chip>
      </h3>
      <ul className="plain-list" aria-label={title}>
        {lines.map(([name, detail], index) => (
          <li key={index}>
            <bdi>{name}</bdi>{' '}
            <small className="muted">
              <bdi>{detail}</bdi>
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
