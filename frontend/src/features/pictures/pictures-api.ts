import { checkPictureSize, type Framing } from '../../../../domain/page/picture';
import { api } from '../../lib/api';

const picturesApi = api.injectEndpoints({
  endpoints: (build) => ({
    upload: build.mutation<{ id: string }, Framing & { file: File }>({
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
    }),
  }),
});

export const UPLOAD_FAILED = 'The picture could not be uploaded. Please try again.';

/** Gives the function that uploads a file and gives its picture id. */
export function useUpload() {
  const [upload] = picturesApi.useUploadMutation();
  return async (file: File, framing: Framing) => {
    checkPictureSize(file.size);
    return (await upload({ file, ...framing }).unwrap()).id;
  };
}
