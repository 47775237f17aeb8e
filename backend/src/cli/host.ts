import { readFile, stat } from 'node:fs/promises';
import { banSummary } from '@domain/hosts/ban-words';
import { parseHost } from '@domain/hosts/host';
import { LIMITS } from '@domain/limits';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/report.generated';
import { invalid } from '@domain/refusal';
import { COMMAND_LINE } from '../operator/console/audit';
import { HostBans } from '../operator/console/host-bans';
import { bansIn } from '../pages/banned-hosts';
import { tooLarge } from '../platform/http/receive-file';
import type { CommandContext, Outcome } from './command';

export async function ban(context: CommandContext, hosts: string[], { file }: { file?: string }): Promise<Outcome> {
  if (file && hosts.length > 0) throw invalid('invalid_request', msg.hostsOrFile());
  const list = file ? await readList(file) : Buffer.from(hosts.map(parseHost).join('\n'));
  const result = await new HostBans(context.db).ban(COMMAND_LINE, list);
  return { text: word(banSummary(result), 'en'), json: result };
}

export async function unban(context: CommandContext, host: string): Promise<Outcome> {
  await new HostBans(context.db).lift(COMMAND_LINE, host);
  return { text: `The ban on ${host} is lifted.`, json: { host } };
}

export async function list({ db }: CommandContext): Promise<Outcome> {
  const hosts = (await bansIn(db).find().sort('_id').toArray()).map(({ _id }) => _id);
  return { text: hosts.join('\n'), json: { hosts } };
}

async function readList(path: string): Promise<Buffer> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw invalid('file_invalid', msg.fileMissing({ path }));
  if (stats.size > LIMITS.hostListBytes) throw tooLarge(LIMITS.hostListBytes);
  return readFile(path);
}
