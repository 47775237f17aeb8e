import { wordNote } from '@domain/import/notes';
import { word } from '@domain/messages/message';
import { parseTimeZone } from '@domain/page/profile';
import { audited, COMMAND_LINE } from '../operator/console/audit';
import { type Moved, SiteMover } from '../operator/linkstack/move-site';
import type { readLinkStackSite } from '../operator/linkstack/read-site';
import type { Outcome, ServiceContext } from './command';
import { counted } from './output';

export interface LinkStackOptions {
  pictures?: string;
  dryRun?: boolean;
  same?: string[];
  timeZone?: string;
}

type Site = Awaited<ReturnType<typeof readLinkStackSite>>;

export async function moveIn(context: ServiceContext, site: Site, options: LinkStackOptions): Promise<Outcome> {
  const { dryRun: isDryRun = false, same: sameEmails = [] } = options;
  const timeZone = parseTimeZone(options.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone);
  const moved: Moved[] = [];
  async function move(): Promise<void> {
    const advance = context.progress.step(isDryRun ? 'Checking' : 'Moving in', site.people.length, 'people');
    for await (const person of context.services.get(SiteMover).move(site.people, { isDryRun, sameEmails, timeZone })) {
      moved.push(person);
      advance(1);
      context.signal.throwIfAborted();
    }
  }
  await (isDryRun ? move() : audited(context.db, COMMAND_LINE, { action: 'site.moveIn' }, move));

  const people = moved.map((person) => ({ ...person, notes: person.notes.map(inWords) }));
  const count = (outcome: Moved['outcome']) => people.filter((person) => person.outcome === outcome).length;
  const links = people.reduce((sum, person) => sum + person.links, 0);
  const totals = { moved: count('moved'), known: count('known'), refused: count('refused'), links };
  const lines = [
    ...people.flatMap(({ handle, username, email, outcome, notes }) => {
      const heading = `@${handle || username} <${email}>${outcome === 'refused' ? ', left out' : ''}`;
      return notes.length > 0 ? [heading, ...notes.map((note) => `  ${note}`)] : [];
    }),
    'Themes, button styles, badges and past clicks are not carried over.',
    ...(site.hasPictures ? [] : ["No pictures were found. Name LinkStack's assets/img folder with --pictures."]),
    `${isDryRun ? 'Would move' : 'Moved'} in ${counted(totals.moved, 'page')} with ${counted(links, 'link')}. ` +
      `${totals.known} had moved in before, and ${totals.refused} ${isDryRun ? 'would be' : 'were'} left out.`,
  ];
  // The database's text must not be able to drive the terminal.
  return { text: lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n'), json: { isDryRun, ...totals, people } };
}

function inWords(note: Moved['notes'][number]): string {
  if ('id' in note) return word(note, 'en');
  const { entry, reason } = wordNote(note, 'en');
  return `${entry}: ${reason}`;
}
