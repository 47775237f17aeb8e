import type { ImportFormat, ImportNote, ImportPreview } from '@domain/api/import';
import { type Block, nameOf, nounOf } from '@domain/blocks/block';
import { importedParts, PROFILE_FIELD_NAMES } from '@domain/history/names';
import { platformOf } from '@domain/page/platforms';
import { capitalized, inWords } from '@domain/text';
import { withoutScheme } from '@frontend/lib/format';
import { say, t } from '@frontend/lib/language';
import { Chip } from '@frontend/lib/ui/layout';
import styles from './import.module.css';

const FORMATS: Record<ImportFormat, string> = {
  linktree: 'a Linktree page',
  linkstack: 'a LinkStack export',
  linkfold: 'a Linkfold export',
  table: 'a table',
  lines: 'a list of addresses',
  bookmarks: "a browser's bookmarks",
  webpage: 'a web page',
};

/** Empty if there is nothing to add. */
export const summaryOf = ({ takes, blocks, socialLinks }: ImportPreview) =>
  inWords(importedParts(takes, { blocks, socialLinks }).map((part) => say(part)));

export function Preview({ preview }: { preview: ImportPreview }) {
  const { format, profile, takes, keeps, blocks, socialLinks, skipped, adjusted } = preview;
  const summary = summaryOf(preview);
  const texts = (['displayName', 'bio'] as const).filter((field) => takes.includes(field));
  const notes = (list: ImportNote[]) => list.map(({ entry, reason }): Line => [entry, reason]);

  return (
    <>
      <p role="status">
        This is {FORMATS[format]}. {summary ? `It adds ${summary}.` : t('It has nothing new for your page.')}{' '}
        {keeps.length > 0 && `You keep your own ${inWords(keeps.map((field) => say(PROFILE_FIELD_NAMES[field])))}.`}
      </p>
      <div className={styles.lists} role="region" aria-label={t('Import preview')} tabIndex={0}>
        <Lines title={t('Skipped')} lines={notes(skipped)} />
        <Lines title={t('Changed or not read')} lines={notes(adjusted)} />
        <Lines
          title={t('Profile')}
          lines={texts.map((field) => [capitalized(say(PROFILE_FIELD_NAMES[field])), profile[field] ?? ''])}
        />
        <Lines
          title={t('Links')}
          lines={blocks.map((block) => [nameOf(block), `${detailOf(block)}${block.isActive ? '' : ' (hidden)'}`])}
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
  return [withoutScheme(block.url), block.price, block.description].filter(Boolean).join(' · ');
}

type Line = [name: string, detail: string];

function Lines({ title, lines }: { title: string; lines: Line[] }) {
  if (lines.length === 0) return null;
  return (
    <section>
      <h3>
        {title} <Chip>{lines.length}</Chip>
      </h3>
      <ul aria-label={title}>
        {lines.map(([name, detail], index) => (
          <li key={index}>
            <bdi>{name}</bdi> <small className="muted">{detail}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
