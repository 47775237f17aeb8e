import type {
  DraftCommand,
  OperatorCommand,
  PageCommand,
  PreparedCommand,
  ShortLinkCommand,
  TestCommand,
} from '@domain/page/commands';
import type { ApiRequest } from '@frontend/lib/api';

/** The commands that the app can apply optimistically. */
export type Edit = Exclude<
  PageCommand,
  | { type: 'CreatePage' | 'UpdateLink' | 'RestoreItem' | 'RestoreTheme' }
  | DraftCommand
  | ShortLinkCommand
  | TestCommand
  | OperatorCommand
  | PreparedCommand
>;

const ROUTES = { blocks: 'blocks', links: 'links', socialLinks: 'social-links' };

const patch = (url: string, { changes, expected }: { changes: object; expected?: object }) => ({
  method: 'PATCH',
  url,
  body: { ...changes, expected },
});

export function requestFor(edit: Edit): ApiRequest {
  switch (edit.type) {
    case 'UpdatePage':
      return patch('page', edit);
    case 'ChangePicture':
      return { method: 'PUT', url: 'page/picture', body: { pictureId: edit.pictureId } };
    case 'AddBlock':
      return { method: 'POST', url: ROUTES.blocks, body: { ...edit.block, beforeId: edit.beforeId } };
    case 'ArrangeBlocks':
      return { method: 'PUT', url: `${ROUTES.blocks}/order`, body: { ids: edit.blockIds, groupIds: edit.groupIds } };
    case 'AddSocialLink':
      return { method: 'POST', url: ROUTES.socialLinks, body: edit.link };
    case 'UpdateBlock':
      return patch(`${ROUTES.blocks}/${edit.blockId}`, edit);
    case 'UpdateSocialLink':
      return patch(`${ROUTES.socialLinks}/${edit.linkId}`, edit);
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
