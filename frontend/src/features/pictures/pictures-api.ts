import type { Uploaded, UploadList } from '@domain/api/pictures';
import { checkPictureSize, type Framing } from '@domain/page/picture';
import { api } from '@frontend/lib/api';
import { toast } from '@frontend/lib/toast/toast';

export const picturesApi = api.enhanceEndpoints({ addTagTypes: ['Uploads'] }).injectEndpoints({
  endpoints: (build) => ({
    upload: build.mutation<Uploaded, Framing & { file: File }>({
      query: ({ file, use, fit, area }) => ({
        method: 'POST',
        url: 'pictures',
        params: {
          use,
          fit,
          area: area && [area.x, area.y, area.width, area.height].map((value) => value.toFixed(3)).join(','),
        },
        headers: { 'content-type': 'application/octet-stream' },
        body: file,
        timeout: 120_000,
      }),
      invalidatesTags: ['Uploads'],
    }),
    uploadFile: build.mutation<{ id: string }, File>({
      query: (body) => ({
        method: 'POST',
        url: 'files',
        headers: { 'content-type': 'application/octet-stream' },
        body,
        timeout: 120_000,
      }),
      invalidatesTags: ['Uploads'],
    }),
    uploads: build.query<UploadList, void>({
      query: () => ({ url: 'pictures' }),
      // An edit changes which of them are on the page.
      providesTags: ['Uploads', 'Page'],
    }),
    freeUploads: build.mutation<null, string[]>({
      async queryFn(ids, _context, _options, send) {
        for (const id of ids) {
          const { error } = await send({ method: 'DELETE', url: `pictures/${id}` });
          if (error) return { error };
        }
        return { data: null };
      },
      invalidatesTags: ['Uploads'],
    }),
  }),
});

export const UPLOAD_FAILED = 'The picture could not be uploaded. Please try again.';

const toastNotice = (description: string) => toast({ title: 'Picture uploaded', description });

/** Uploads a file and resolves to its picture id. `onNotice` is told if the picture differs from the file. */
export function useUpload() {
  const [upload] = picturesApi.useUploadMutation();
  return async (file: File, framing: Framing, onNotice: (notice: string) => void = toastNotice) => {
    checkPictureSize(file.size);
    const { id, notice } = await upload({ file, ...framing }).unwrap();
    if (notice) onNotice(notice);
    return id;
  };
}
