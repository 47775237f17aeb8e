import { nanoid } from '@reduxjs/toolkit';
import { messageFor } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { toast, toastFailure } from '@frontend/lib/toast/toast';
import { useFileChooser } from '@frontend/lib/ui/choose-file';
import { useSubmit } from '@frontend/lib/use-submit';
import { useEdit } from '../page/use-edit';
import { PICTURE_TYPES } from './choose-picture';
import { UPLOAD_FAILED, useUpload } from './use-upload';

/** Takes a page's first picture as it comes, cropped to fill. Framing is offered when it is changed. */
export function useFirstPicture() {
  const upload = useUpload();
  const { save, undoFor } = useEdit();
  const { submit, isSubmitting } = useSubmit(async (file: File) => {
    let description: string | undefined;
    const id = nanoid();
    try {
      const pictureId = await upload(file, { use: 'avatar', fit: 'crop' }, (notice) => (description = notice));
      await save({ type: 'ChangePicture', pictureId }, id);
      toast({ title: t('Picture added'), description, action: undoFor(id) });
    } catch (error) {
      toastFailure(t('Update Failed'), messageFor(error, UPLOAD_FAILED));
    }
  }, UPLOAD_FAILED);
  return { ...useFileChooser(PICTURE_TYPES, submit), isBusy: isSubmitting };
}
