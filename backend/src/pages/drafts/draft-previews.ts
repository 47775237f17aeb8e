import { Injectable } from '@nestjs/common';
import { Db } from 'mongodb';
import { withItems } from '../../../../domain/page/content';
import { asDraft, type Draft } from '../../../../domain/page/page';
import { visibleContent } from '../../../../domain/page/public-view';
import { withoutHosts } from '../../../../projections/pages/linked-hosts';
import { Secrets, sign, unsign } from '../../platform/secrets';
import { bansOn } from '../banned-hosts';
import { PageReader } from '../page-reader';
import type { PublishedPage } from '../published-pages';

/** A draft's private link. It names the draft and not just the page, so it ends with that draft. */
@Injectable()
export class DraftPreviews {
  constructor(
    private readonly reader: PageReader,
    private readonly secrets: Secrets,
    private readonly db: Db,
  ) {}

  pathOf(pageId: string, { startedIn }: Draft): string {
    return `/peek/${sign(this.secrets.preview, `${pageId}.${startedIn}`)}`;
  }

  /** The draft as visitors will first see it. */
  async find(token: string): Promise<PublishedPage | undefined> {
    const [id, startedIn] = unsign(this.secrets.preview, token)?.split('.') ?? [];
    const page = id ? (await this.reader.find(id))?.page : undefined;
    if (!id || !page?.draft || page.draft.startedIn !== Number(startedIn) || page.isBlocked) return undefined;
    const { version, timeZone, analyticsEnabled, draft } = page;
    const moment = Math.max(Date.now(), draft.publishAt ? Date.parse(draft.publishAt) : 0);
    const banned = (await bansOn(this.db, page)).map(({ _id }) => _id);
    const view = visibleContent(withItems(withoutHosts(asDraft(page), banned)), moment);
    return {
      id,
      version,
      view,
      timeZone,
      analyticsEnabled,
      isTrusted: false,
      since: 0,
      until: Infinity,
      previewPath: this.pathOf(id, draft),
    };
  }
}
