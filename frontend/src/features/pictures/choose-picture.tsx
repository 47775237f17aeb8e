import { Button } from 'antd';
import { t } from '@frontend/lib/language';
import { ChooseFile } from '@frontend/lib/ui/choose-file';

/** HEIC goes by its suffix: some systems know no type for it, and given that type Safari turns other pictures into HEIC. */
export const PICTURE_TYPES =
  'image/jpeg,image/png,image/webp,image/gif,image/avif,image/tiff,image/svg+xml,.heic,.heif';

interface Props {
  label: string;
  /** What is done with the chosen file, from `useSubmit`. */
  choice: { submit: (file: File) => void; isSubmitting: boolean };
  /** Given while there is a picture that can be removed. */
  onRemove?: () => void;
}

export function ChoosePicture({ label, choice, onRemove }: Props) {
  return (
    <>
      <ChooseFile label={label} accept={PICTURE_TYPES} isBusy={choice.isSubmitting} onChoose={choice.submit} />
      {onRemove && (
        <Button type="text" onClick={onRemove}>
          {t('Remove')}
        </Button>
      )}
    </>
  );
}
