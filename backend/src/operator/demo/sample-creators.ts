import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { EventLog } from '../../../../domain/log/event-log';
import { trafficStream } from '../../../../domain/log/streams';
import type { PageCommand } from '../../../../domain/page/commands';
import { type Sample, sampleUrl } from '../../../../domain/page/samples';
import { Refusal } from '../../../../domain/refusal';
import { Memberships } from '../../access/memberships';
import { Accounts } from '../../identity/accounts';
import { PasswordChanges } from '../../identity/password-changes';
import { ChangePage } from '../../pages/change-page';
import { PageReader } from '../../pages/page-reader';
import { Register } from '../../sign-up/register';
import { SAMPLE_DAYS, sampleTrafficOf } from './sample-traffic';

export const sampleEmail = ({ username }: Sample) => `${username}@example.com`;

@Injectable()
export class SampleCreators {
  constructor(
    private readonly commands: CommandBus,
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly passwords: PasswordChanges,
    private readonly reader: PageReader,
    private readonly log: EventLog,
  ) {}

  /** Gives its username. One that is already there only gets the new password. */
  async add(sample: Sample, password: string): Promise<string> {
    const email = sampleEmail(sample);
    const existing = await this.accounts.byEmail(email);
    if (!existing) {
      await this.fill(
        sample,
        (await this.commands.execute(new Register({ ...sample, email, password }, 'demo'))).pageId,
      );
      return sample.username;
    }
    const first = await this.memberships.find(existing._id);
    const page = first?.role === 'owner' ? await this.reader.current(first.pageId) : undefined;
    if (page?.ownerId !== existing._id || !page.isSample)
      throw new Refusal('conflict', 'email_taken', `${email} belongs to a real account`);
    await this.passwords.set(existing, password);
    return page.username;
  }

  private async fill(sample: Sample, pageId: string): Promise<void> {
    const links = sample.links.map((link, index) => ({
      ...link,
      id: `sample-${index + 1}`,
      url: sampleUrl(sample, index),
    }));
    const steps: PageCommand[] = [
      ...links.map((link) => ({ type: 'AddLink' as const, link })),
      // No handles on real platforms: they could be somebody's.
      { type: 'AddSocialLink', link: { id: 'sample-site', platform: 'website', username: 'example.com' } },
      { type: 'AddSocialLink', link: { id: 'sample-mail', platform: 'email', username: sampleEmail(sample) } },
      { type: 'ApplyTheme', themeId: sample.theme },
      { type: 'UpdatePage', changes: { bio: sample.bio, isPublished: true } },
    ];
    for (const step of steps) await this.commands.execute(new ChangePage({ pageId, origin: 'demo' }, step));

    const { version } = await this.reader.current(pageId);
    const linkIds = [...links.map(({ id }) => id), 'sample-site'];
    const now = Date.now();
    for (let daysAgo = SAMPLE_DAYS - 1; daysAgo >= 0; daysAgo--) {
      await this.log.append(trafficStream(pageId), sampleTrafficOf(daysAgo, now, linkIds, version), 'any');
    }
  }
}
