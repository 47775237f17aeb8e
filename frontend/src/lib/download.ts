import { api, reasonFor } from './api';
import { t } from './language';
import { toastFailure } from './toast/toast';

export interface Download {
  url: string;
  params?: object;
  fileName: string;
}

/** For CSV: this device's spreadsheet most likely writes numbers as its browser does. */
export const DECIMAL_MARK = (1.5).toLocaleString().includes(',') ? 'comma' : 'point';

const downloadApi = api.injectEndpoints({
  endpoints: (build) => ({
    download: build.mutation<null, Download>({
      query: ({ url, params, fileName }) => ({
        url,
        params,
        timeout: 0,
        // Saved here, to keep the blob out of the Redux store.
        responseHandler: async (response) =>
          response.ok ? save(await response.blob(), fileName) : (response.json() as unknown),
      }),
    }),
  }),
});

function save(file: Blob, download: string): null {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return null;
}

/** A plain link could not carry the access token. */
export function useDownload() {
  const [start, { isLoading }] = downloadApi.useDownloadMutation();
  const download = (file: Download) =>
    void start(file)
      .unwrap()
      .catch((error) =>
        toastFailure(t('Export Failed'), reasonFor(error) ?? t('Nothing was saved. Please try again.')),
      );
  return { download, isDownloading: isLoading };
}
