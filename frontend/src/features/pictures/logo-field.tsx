import { Alert } from 'antd';
import { checkPictureSize } from '@domain/page/picture';
import { t } from '@frontend/lib/language';
import { useSubmit } from '@frontend/lib/use-submit';
import { ChoosePicture } from './choose-picture';
import { UPLOAD_FAILED } from './use-upload';

interface Props {
  url: string | null;
  onChoose: (file: File) => Promise<unknown>;
  onRemove: () => Promise<unknown>;
}

/** A logo is saved as soon as it is chosen. */
export function LogoField({ url, onChoose, onRemove }: Props) {
  const choice = useSubmit(async (file: File | undefined) => {
    if (file) checkPictureSize(file.size);
    await (file ? onChoose(file) : onRemove());
  }, UPLOAD_FAILED);

  return (
    <div className="row">
      {url && <img src={url} alt={t('Logo')} width={56} height={56} style={{ borderRadius: 10 }} />}
      <ChoosePicture
        label={url ? t('Change') : t('Upload a Logo')}
        choice={choice}
        onRemove={url ? () => choice.submit(undefined) : undefined}
      />
      {choice.error && <Alert type="error" showIcon title={choice.error} />}
    </div>
  );
}
