import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { renderNotice, renderPage, type BuiltAssets, type Site } from '../../../frontend/src/public-page/render';
import { contentSecurityPolicy } from '../http/content-security-policy';
import { PreparedHtml } from '../http/prepared-html';
import { readBuiltFile } from '../installation/package-files';
import { Settings } from '../installation/settings';
import type { PublishedPage } from '../read-models/published-pages';

@Injectable()
export class PageDocuments {
  readonly notFound: PreparedHtml;
  readonly failed: PreparedHtml;
  readonly iconPath: string;
  /** A changed page is a new object, so its old HTML goes with the old one. */
  private readonly rendered = new WeakMap<PublishedPage, PreparedHtml>();
  private readonly site: Site;
  private readonly policy: string;

  constructor(settings: Settings) {
    const assets = JSON.parse(readBuiltFile('public-page.json')) as BuiltAssets;
    const trackerHash = createHash('sha256').update(assets.tracker).digest('base64');
    const { publicUrl, basePath, visitorId } = settings;
    this.site = { publicUrl, basePath, visitorId, assets };
    this.iconPath = `${basePath}/assets/${assets.icon}`;
    this.policy = contentSecurityPolicy(settings, { 'script-src': `'self' 'sha256-${trackerHash}'` });
    this.notFound = new PreparedHtml(renderNotice('notFound', this.site), this.policy);
    this.failed = new PreparedHtml(renderNotice('failed', this.site), this.policy);
  }

  of(page: PublishedPage): PreparedHtml {
    let html = this.rendered.get(page);
    if (!html) this.rendered.set(page, (html = new PreparedHtml(renderPage(page, this.site), this.policy)));
    return html;
  }
}
