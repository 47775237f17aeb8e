import { endTest, startTest } from '../ab-tests/decide-test';
import { applyLook } from '../agency/apply-look';
import { promote } from '../agency/promote';
import { parseNewBlock } from '../blocks/block';
import { changedFields, ifGiven } from '../changes';
import { languageOfTag } from '../language/languages';
import { msg } from '../messages/rule.generated';
import { Refusal } from '../refusal';
import { decideShortLinks } from '../short-links/decide';
import type { PageChanges, PageCommand } from './commands';
import { isEmpty, obstacleToPublishing } from './completion';
import { withItems } from './content';
import { copyPage, importContent, restoreVersion } from './decide-content';
import { decideDraft, unschedule } from './decide-draft';
import * as lists from './decide-lists';
import * as theme from './decide-theme';
import { undo } from './decide-undo';
import type { PageEvent } from './events';
import { mergeExpected } from './expected';
import { evolveAll } from './page';
import { mapPageFields, PAGE_FIELDS } from './page-fields';
import { parsePageSettings } from './page-settings';
import { parseTimeZone, parseUsername, type Profile } from './profile';
import { lackOfRoom } from './room';
import type { Page } from './state';

export const pageNotFound = () => new Refusal('missing', 'page_not_found', msg.pageNotFound());

/** The events that a command adds to a page: none if it changes nothing. */
export function decide(page: Page, command: PageCommand, now: number): PageEvent[] {
  if (command.type !== 'CreatePage' && page.ownerId === null) throw pageNotFound();
  const events = eventsFor(page, command, now);
  const next = evolveAll(page, events, page.updatedAt);
  const merged = mergeExpected(page, next, command);
  if (merged) return decide(page, merged, now);
  const obstacle = lackOfRoom(page, next);
  if (obstacle) throw obstacle;
  checkNotEmpty(page, next, events, now);
  return events;
}

function eventsFor(page: Page, command: PageCommand, now: number): PageEvent[] {
  switch (command.type) {
    case 'CreatePage':
      if (page.ownerId) return [];
      return [
        {
          type: 'PageCreated',
          ownerId: command.ownerId,
          username: parseUsername(command.username),
          displayName: PAGE_FIELDS.displayName.rule(command.displayName),
          timeZone: parseTimeZone(command.timeZone),
          showShare: true,
          ...(command.isSample && { isSample: true }),
          ...(command.visitorId === 'daily' && { visitorId: command.visitorId }),
          ...(command.language && { language: languageOfTag(command.language) }),
        },
      ];
    case 'CopyPage':
      return copyPage(page, command.source);
    case 'Promote':
      return promote(page, command.name, command.promotion, now);
    case 'ApplyLook':
      return applyLook(page, command.look);
    case 'UpdatePage':
      return updatePage(page, command.changes);
    case 'ChangePicture':
      return command.pictureId === page.pictureId ? [] : [{ type: 'PictureChanged', pictureId: command.pictureId }];
    case 'SetVerified':
      return command.isVerified === page.isVerified
        ? []
        : [{ type: 'VerificationChanged', isVerified: command.isVerified }];
    case 'SetPayments':
      return [{ type: 'PaymentsChanged', changes: command.changes }];
    case 'SetTrusted':
      return command.isTrusted === page.isTrusted ? [] : [{ type: 'TrustChanged', isTrusted: command.isTrusted }];
    case 'SetBlocked':
      return setBlocked(page, command);
    case 'AddBlock':
      return lists.addBlock(page, parseNewBlock(command.block), command.beforeId);
    case 'UpdateBlock':
      return lists.updateBlock(page, command.blockId, command.changes);
    case 'ArrangeBlocks':
      return lists.arrange(page, command.blockIds, command.groupIds);
    case 'UpdateLink':
      return lists.updateLink(page, command.linkId, command.changes);
    case 'AddSocialLink':
      return lists.addSocialLink(page, command.link);
    case 'UpdateSocialLink':
      return lists.updateSocialLink(page, command.linkId, command.changes);
    case 'RemoveItem':
      return lists.remove(page, command.list, command.linkId);
    case 'RestoreItem':
      return lists.restore(page, command.list, command.linkId);
    case 'ReorderLinks':
      return lists.reorder(page, command.list, command.linkIds);
    case 'SortLinks':
      return lists.sort(page, command.linkIds, command.basedOnVersion);
    case 'RestoreVersion':
      return restoreVersion(page, command.past);
    case 'Undo':
      return undo(page, command.before, command.after);
    case 'Import':
      return importContent(page, command.content, command.basedOnVersion, command.beforeId);
    case 'ApplyTheme':
      return theme.apply(page, command.themeId);
    case 'CustomizeTheme':
      return theme.customize(page, command.changes);
    case 'RestoreTheme':
      return theme.restore(page, command.themeId, command.customSettings);
    case 'AddShortLinks':
    case 'UpdateShortLink':
    case 'RemoveShortLink':
      return decideShortLinks(page, command);
    case 'StartTest':
      return startTest(page, command);
    case 'EndTest':
      return endTest(page, command.testId, command.kept);
    default:
      return decideDraft(page, command, now);
  }
}

function setBlocked(page: Page, { isBlocked, reason }: { isBlocked: boolean; reason?: string }): PageEvent[] {
  if (!isBlocked) return page.isBlocked ? [{ type: 'PageUnblocked' }] : [];
  return page.isBlocked && (!reason || reason === page.blockReason)
    ? []
    : [{ type: 'PageBlocked', ...(reason && { reason }) }];
}

function updatePage(page: Page, wanted: PageChanges): PageEvent[] {
  const settings = parsePageSettings(wanted.settings ?? {});
  const changes = changedFields<Profile>(page, {
    ...mapPageFields((name, { rule }) => ifGiven(wanted[name], (value) => rule(value, name))),
    username: ifGiven(wanted.username, parseUsername),
    timeZone: ifGiven(wanted.timeZone, parseTimeZone),
    analyticsEnabled: settings.analyticsEnabled,
    visitorId: settings.visitorId,
    autoSort: settings.autoSort,
    isInDirectory: settings.isInDirectory,
  });
  if (changes?.visitorId === 'daily' && page.test) throw new Refusal('conflict', 'test_running', msg.endTestFirst());
  const events: PageEvent[] = changes ? [{ type: 'ProfileUpdated', changes }] : [];
  events.push(...theme.applySettings(page, settings));
  const { isPublished = page.isPublished } = wanted;
  if (isPublished !== page.isPublished) events.push({ type: isPublished ? 'PagePublished' : 'PageUnpublished' });
  // Otherwise the draft would put the page back up by itself.
  if (page.isPublished && !isPublished) events.push(...unschedule(page));
  return events;
}

/** Deleting the last link is allowed, as that is how a link gets replaced. */
function checkNotEmpty(before: Page, next: Page, events: PageEvent[], now: number): void {
  if (!next.isPublished) return;
  const obstacle = obstacleToPublishing({ ...withItems(next), isPublished: before.isPublished }, now);
  if (obstacle) throw new Refusal('conflict', 'page_incomplete', obstacle);
  if (
    events.some(({ type }) => type === 'PageRestored' || type === 'ChangeUndone') &&
    isEmpty(withItems(next), now) &&
    !isEmpty(withItems(before), now)
  ) {
    throw new Refusal('conflict', 'page_incomplete', msg.wouldEmptyPage());
  }
}
