import type { DraftCommand, OperatorCommand, PageCommand, PreparedCommand, TestCommand } from '@domain/page/commands';
import type { ApiRequest } from '@frontend/lib/api';

/** The commands that the app can apply optimistically. */
export type Edit = Exclude<
  PageCommand,
  | { type: 'CreatePage' | 'UpdateLink' | 'RestoreItem' | 'RestoreTheme' }
  | DraftCommand
  | TestCommand
  | OperatorCommand
  | PreparedCommand
>;

const ROUTES = { blocks: 'blocks', links: 'links', socialLinks: 'social-links' };

export function requestFor(edit: Edit): ApiRequest {
  switch (edit.type) {
    case 'UpdatePage':
      return { method: 'PATCH', url: 'page', body: { ...edit.changes, expected: edit.expected } };
    case 'ChangePicture':
      return { method: 'PUT', url: 'page/picture', body: { pictureId: edit.pictureId } };
    case 'AddBlock':
      return { method: 'POST', url: ROUTES.blocks, body: edit.block };
    case 'ArrangeBlocks':
      return { method: 'PUT', url: `${ROUTES.blocks}/order`, body: { ids: edit.blockIds, groupIds: edit.groupIds } };
    case 'AddSocialLink':
      return { method: 'POST', url: ROUTES.socialLinks, body: edit.link };
    case 'UpdateBlock':
      return {
        method: 'PATCH',
        url: `${ROUTES.blocks}/${edit.blockId}`,
        body: { ...edit.changes, expected: edit.expected },
      };
    case 'UpdateSocialLink':
      return {
        method: 'PATCH',
        url: `${ROUTES.socialLinks}/${edit.linkId}`,
        body: { ...edit.changes, expected: edit.expected },
      };
    case 'RemoveItem':
      return { method: 'DELETE', url: `${ROUTES[edit.list]}/${edit.linkId}` };
    case 'ReorderLinks':
      return { method: 'PUT', url: `${ROUTES[edit.list]}/order`, body: { ids: edit.linkIds } };
    case 'ApplyTheme':
      return { method: 'PUT', url: 'theme', body: { id: edit.themeId } };
    case 'CustomizeTheme':
      return { method: 'PATCH', url: 'theme', body: { customSettings: edit.changes, expected: edit.expected } };
  }
}
