import { hash } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type Binary, Db } from 'mongodb';
import { NO_BRANDING, siteNameOf, type SiteBranding } from '@domain/api/community';
import type { BrandingChanges } from '@domain/community/branding';
import { announceToAll } from '@projections/announcements/receipts';
import { waitOutFailover } from './failover';
import { Logger } from './logger';
import { BRAND, ReadModels } from './read-models';
import { storeIn } from './stores';

type Changes = BrandingChanges & { logo?: Binary | null };

const ONLY = { _id: 'brand' };

const brandIn = (db: Db) => storeIn<typeof ONLY & Changes>(db, 'siteBrand');

export const announceBrand = (db: Db) => announceToAll(db, { projector: BRAND.name, changes: 'everything' });

/** The site's own name and look. They are held in memory, as every mail and every load of the app asks. */
@Injectable()
export class SiteBrand implements OnModuleInit {
  /** A new object after each change. */
  current: SiteBranding = NO_BRANDING;
  logo?: Buffer;

  constructor(
    private readonly db: Db,
    private readonly logger: Logger,
    readModels: ReadModels,
  ) {
    readModels.reloadOnChange(BRAND, () => this.reload());
  }

  onModuleInit(): Promise<void> {
    return waitOutFailover(this.logger, () => this.reload());
  }

  get name(): string {
    return siteNameOf(this.current);
  }

  /** Returns once every process has it. */
  async change($set: Changes): Promise<void> {
    await brandIn(this.db).updateOne(ONLY, { $set }, { upsert: true });
    await announceBrand(this.db);
    await this.reload();
  }

  private async reload(): Promise<void> {
    const { _id, logo, ...fields } = (await brandIn(this.db).findOne(ONLY)) ?? { ...ONLY, logo: null };
    this.logo = logo ? Buffer.from(logo.value()) : undefined;
    const logoPath = this.logo ? `/api/site/logo?v=${hash('sha256', this.logo).slice(0, 12)}` : null;
    this.current = { ...NO_BRANDING, ...fields, logoPath };
  }
}
