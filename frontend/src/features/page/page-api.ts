import type { FetchArgs } from '@reduxjs/toolkit/query';
import type { PageView } from '../../../../domain/api/page';
import type { OperatorCommand, PageCommand, PreparedCommand } from '../../../../domain/page/commands';
import { api } from '../../lib/api';

export type Edit = Exclude<PageCommand, { type: 'CreatePage' } | OperatorCommand | PreparedCommand>;

const ROUTES = { links: 'links', socialLinks: 'social-links' };

function requestFor(edit: Edit): FetchArgs {
  switch (edit.type) {
    case 'UpdatePage':
      return { method: 'PATCH', url: 'page', body: edit.changes };
    case 'ChangePicture':
      return { method: 'PUT', url: 'page/picture', body: { pictureId: edit.pictureId } };
    case 'AddLink':
      return { method: 'POST', url: ROUTES.links, body: edit.link };
    case 'AddSocialLink':
      return { method: 'POST', url: ROUTES.socialLinks, body: edit.link };
    case 'UpdateLink':
      return { method: 'PATCH', url: `${ROUTES.links}/${edit.linkId}`, body: edit.changes };
    case 'UpdateSocialLink':
      return { method: 'PATCH', url: `${ROUTES.socialLinks}/${edit.linkId}`, body: edit.changes };
    case 'RemoveLink':
      return { method: 'DELETE', url: `${ROUTES[edit.list]}/${edit.linkId}` };
    case 'RestoreLink':
      return { method: 'POST', url: `${ROUTES[edit.list]}/${edit.linkId}/restore` };
    case 'ReorderLinks':
      return { method: 'PUT', url: `${ROUTES[edit.list]}/order`, body: { ids: edit.linkIds } };
    case 'ApplyTheme':
      return { method: 'PUT', url: 'theme', body: { id: edit.themeId } };
    case 'CustomizeTheme':
      return { method: 'PATCH', url: 'theme', body: { customSettings: edit.changes } };
    case 'RestoreTheme':
      return { method: 'POST', url: 'theme/restore', body: { id: edit.themeId, customSettings: edit.customSettings } };
  }
}

export const pageApi = api.injectEndpoints({
  endpoints: (build) => ({
    page: build.query<PageView, void>({ query: () => ({ url: 'page' }), providesTags: ['Page', 'Traffic'] }),
    edit: build.mutation<unknown, Edit>({ query: requestFor }),
  }),
});
