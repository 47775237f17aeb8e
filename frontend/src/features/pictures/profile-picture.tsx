import { Alert } from 'antd';
import { useEffect, useState } from 'react';
import { checkPictureSize, type Framing } from '@domain/page/picture';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { useSubmit } from '@frontend/lib/use-submit';
import { Avatar } from '../page/avatar';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { ChoosePicture } from './choose-picture';
import { FramingDialog } from './framing-dialog';
import { loadImage, uploadUrl } from './images';
import { UPLOAD_FAILED, useUpload } from './use-upload';

const FAILURE = {
  title: t('Update Failed'),
  fallback: t('Failed to update profile'),
  fallbackTitle: t('Update Error'),
};

/** Undefined for what this browser cannot show, and for a drawing, which browsers size and draw each in their own way. */
async function decodeHere(file: File): Promise<HTMLImageElement | undefined> {
  if (file.type === 'image/svg+xml') return undefined;
  const src = URL.createObjectURL(file);
  return loadImage(src).catch(() => void URL.revokeObjectURL(src));
}

export function ProfilePicture({ page }: PageProps) {
  const upload = useUpload();
  const { save, perform } = useEdit();
  const [chosen, setChosen] = useState<{ file: File; image: HTMLImageElement }>();
  useEffect(() => () => chosen && URL.revokeObjectURL(chosen.image.src), [chosen]);

  async function adopt(file: File, framing: Omit<Framing, 'use'>, isStillOpen: () => boolean): Promise<void> {
    let description = t('Your profile has been updated successfully.');
    const pictureId = await upload(file, { use: 'avatar', ...framing }, (notice) => (description = notice));
    if (!isStillOpen()) return;
    await save({ type: 'ChangePicture', pictureId });
    toast({ title: t('Profile Updated'), description });
    if (isStillOpen()) setChosen(undefined);
  }

  const choice = useSubmit(async (file: File) => {
    checkPictureSize(file.size);
    // The server's rendering is only for framing, and expires unused. Its notice comes again with the saved picture.
    const rendered = async () => loadImage(uploadUrl(await upload(file, { use: 'header' }, () => undefined)));
    setChosen({ file, image: (await decodeHere(file)) ?? (await rendered()) });
  }, UPLOAD_FAILED);

  const remove = () =>
    void perform(
      { type: 'ChangePicture', pictureId: null },
      { success: { title: t('Picture removed') }, canUndo: true, failure: FAILURE },
    );

  return (
    <>
      <div className="row" style={{ gap: 16, flexWrap: 'nowrap' }}>
        <Avatar name={page.displayName} pictureId={page.pictureId} size={80} />
        <div className="row">
          <ChoosePicture
            label={page.pictureId ? t('Change Picture') : t('Upload Picture')}
            choice={choice}
            onRemove={page.pictureId ? remove : undefined}
          />
        </div>
      </div>
      {choice.error && <Alert type="error" showIcon title={choice.error} />}
      {chosen && (
        <FramingDialog
          image={chosen.image}
          onSave={(framing, isStillOpen) => adopt(chosen.file, framing, isStillOpen)}
          onCancel={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
