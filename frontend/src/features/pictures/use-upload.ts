import { checkPictureSize, type Framing } from '@domain/page/picture';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';

export const UPLOAD_FAILED = t('The picture could not be uploaded. Please try again.');

const toastNotice = (description: string) => toast({ title: t('Picture uploaded'), description });

/** Uploads a file and resolves to its picture id. `onNotice` is told if the picture differs from the file. */
export function useUpload() {
  const [upload] = endpoints.usePicturesUploadMutation();
  return async (file: File, { use, fit, area }: Framing, onNotice: (notice: string) => void = toastNotice) => {
    checkPictureSize(file.size);
    const edges = area && [area.x, area.y, area.width, area.height].map((value) => value.toFixed(3)).join(',');
    const { id, notice } = await upload({ body: file, use, fit, area: edges }).unwrap();
    if (notice) onNotice(notice);
    return id;
  };
}
