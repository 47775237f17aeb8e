import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Memberships } from '@backend/access/memberships';
import { Accounts } from '@backend/identity/accounts';
import { PasswordChanges } from '@backend/identity/passwords/password-changes';
import { ChangePage } from '@backend/pages/change-page';
import { PageReader } from '@backend/pages/page-reader';
import { Pictures } from '@backend/pages/pictures/pictures';
import { TrafficWriter } from '@backend/platform/event-log/traffic-writer';
import { Register } from '@backend/sign-up/register';
import { msg } from '@domain/messages/site.generated';
import { replacingUploadsOf, uploadsOfBlock } from '@domain/page/page-uploads';
import { Refusal } from '@domain/refusal';
import type { ArtworkName } from '@domain/samples/artwork';
import { sampleView } from '@domain/samples/sample-view';
import type { Sample } from '@domain/samples/samples';
import { DAY_MS } from '@domain/traffic/period';
import { pastOf, SAMPLE_DAYS, sampleEmail } from './sample-past';
import { sampleTrafficOf } from './sample-traffic';

@Injectable()
export class SampleCreators {
  constructor(
    private readonly commands: CommandBus,
    private readonly accounts: Accounts,
    private readonly memberships: Memberships,
    private readonly passwords: PasswordChanges,
    private readonly reader: PageReader,
    private readonly traffic: TrafficWriter,
    private readonly pictures: Pictures,
  ) {}

  /** Gives its username. One that is already there only gets the new password. */
  async add(sample: Sample, password: string): Promise<string> {
    const email = sampleEmail(sample);
    const existing = await this.accounts.byEmail(email);
    if (!existing) {
      const now = Date.now();
      const registration = new Register({ ...sample, email, password }, 'demo', now - SAMPLE_DAYS * DAY_MS);
      await this.fill(sample, (await this.commands.execute(registration)).pageId, now);
      return sample.username;
    }
    const first = await this.memberships.find(existing._id);
    const page = first?.role === 'owner' ? await this.reader.current(first.pageId) : undefined;
    if (page?.ownerId !== existing._id || !page.isSample)
      throw new Refusal('conflict', 'email_taken', msg.sampleEmailTaken({ email }));
    await this.passwords.set(existing, password);
    return page.username;
  }

  /** Gives each picture's id by its artwork's name, and the profile picture's under `avatar`. */
  private async storeArtwork(sample: Sample, pageId: string): Promise<Map<string, string>> {
    const names = sampleView(sample, Date.now())
      .blocks.flatMap(uploadsOfBlock)
      .map(([name]) => name);
    const wanted = [
      { name: sample.pictureId, use: 'avatar' as const },
      { name: sample.layout.headerPictureId, use: 'header' as const },
      ...[...new Set(names)].map((name) => ({ name, use: 'thumbnail' as const })),
    ];
    const ids = new Map<string, string>();
    // Loaded here, as a server that only serves has no use for it.
    const { drawArtwork } = await import('./draw-artwork');
    for (const { name, use } of wanted) {
      if (!name) continue;
      const { webp, small } = await drawArtwork(name as ArtworkName, use);
      ids.set(use === 'avatar' ? use : name, await this.pictures.store(pageId, webp, small));
    }
    return ids;
  }

  private async fill(sample: Sample, pageId: string, now: number): Promise<void> {
    const uploads = await this.storeArtwork(sample, pageId);
    const upload = (name?: string | null) => (name && uploads.get(name)) ?? null;
    const blocks = sampleView(sample, now).blocks.map((block) => replacingUploadsOf(block, upload));
    const layout = { ...sample.layout, headerPictureId: upload(sample.layout.headerPictureId) };
    const sittings = pastOf(sample, blocks, layout, uploads.get('avatar') ?? null);

    for (const [index, [daysAgo, edits]] of sittings.entries()) {
      const author = { pageId, origin: 'demo', at: now - daysAgo * DAY_MS } as const;
      for (const edit of edits(await this.reader.current(pageId)))
        await this.commands.execute(new ChangePage(author, edit));

      const page = await this.reader.current(pageId);
      for (let day = daysAgo; day > (sittings[index + 1]?.[0] ?? 0); day--)
        await this.traffic.append(pageId, sampleTrafficOf(page, day, now));
    }
  }
}
