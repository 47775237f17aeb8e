import type { RecordedEvent } from '../log/event-log';
import { payloadReader } from '../log/payload';
import type { PageEvent } from './events';
import { upcast, withLaterFields } from './upcast';

export const PAGE_SCHEMA_VERSIONS: Record<PageEvent['type'], number> = {
  PageCreated: 1,
  ProfileUpdated: 1,
  PictureChanged: 1,
  VerificationChanged: 1,
  TrustChanged: 1,
  PaymentsChanged: 1,
  PageBlocked: 1,
  PageUnblocked: 1,
  PagePublished: 1,
  PageUnpublished: 1,
  SocialLinkAdded: 1,
  SocialLinkUpdated: 1,
  SocialLinkRemoved: 1,
  SocialLinkRestored: 1,
  SocialLinksReordered: 1,
  ShortLinksAdded: 1,
  ShortLinkUpdated: 1,
  ShortLinkRemoved: 1,
  ThemeApplied: 1,
  ThemeCustomized: 1,
  ThemeRestored: 1,
  PageRestored: 2,
  ChangeUndone: 1,
  ContentImported: 2,
  PageCopied: 2,
  PromotionChanged: 1,
  LookApplied: 1,
  BlockAdded: 1,
  BlockUpdated: 1,
  BlockRemoved: 1,
  BlockRestored: 1,
  BlocksReordered: 1,
  TestStarted: 1,
  TestEnded: 1,
  DraftStarted: 1,
  DraftEdited: 1,
  DraftRebased: 1,
  DraftScheduled: 1,
  DraftDiscarded: 1,
  DraftPublished: 1,
  WentBack: 1,
  WayBackCancelled: 1,
};

const readCurrent = payloadReader<PageEvent>(PAGE_SCHEMA_VERSIONS);

export const readPageEvent = (recorded: RecordedEvent): PageEvent =>
  withLaterFields(upcast(recorded) ?? readCurrent(recorded));
