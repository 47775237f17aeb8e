import { Db } from 'mongodb';
import { storeIn } from '@backend/platform/stores';
import type { SiteTexts } from '@domain/api/site';
import { ifGiven } from '@domain/changes';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/site.generated';
import { parseText } from '@domain/text';
import { audited, type Operator } from './audit';

const textsIn = (db: Db) => storeIn<{ _id: string } & Partial<SiteTexts>>(db, 'siteTexts');
const TEXTS = { _id: 'texts' };

export async function siteTexts(db: Db): Promise<SiteTexts> {
  const { terms = '', privacy = '' } = (await textsIn(db).findOne(TEXTS)) ?? {};
  return { terms, privacy };
}

export async function setSiteTexts(db: Db, by: Operator, texts: Partial<SiteTexts>): Promise<void> {
  const parse = (code: keyof SiteTexts) =>
    ifGiven(texts[code], (text) =>
      parseText(text, { label: msg[code](), code, max: LIMITS.siteTextLength, multiline: true }),
    );
  const $set = { terms: parse('terms'), privacy: parse('privacy') };
  await audited(db, by, { action: 'site.setTexts' }, () => textsIn(db).updateOne(TEXTS, { $set }, { upsert: true }));
}
