import { Alert } from 'antd';
import { t } from '@frontend/lib/language';
import { useFieldWork } from '../links/form-dialog';
import styles from '../links/links.module.css';
import { ChoosePicture } from '../pictures/choose-picture';
import { smallUploadUrl } from '../pictures/images';
import { UPLOAD_FAILED, useUpload } from '../pictures/use-upload';

export function Thumbnail({ id }: { id: string }) {
  return <img className={styles.thumbnail} src={smallUploadUrl(id)} alt={t('Thumbnail')} loading="lazy" />;
}

interface Props {
  value?: string | null;
  onChange?: (id: string | null) => void;
  /** The button's text, while there is no picture. */
  label: string;
  /** Saving waits for this too. */
  onUploaded?: (id: string) => Promise<void>;
}

/** A form control whose value is a picture's id. */
export function ThumbnailField({ value, onChange, label, onUploaded }: Props) {
  const upload = useUpload();

  const choice = useFieldWork(async (file: File) => {
    const id = await upload(file, { use: 'thumbnail' });
    await onUploaded?.(id);
    onChange?.(id);
  }, UPLOAD_FAILED);
  const remove = value && !choice.isSubmitting ? () => onChange?.(null) : undefined;

  return (
    <div className="row">
      {value && <Thumbnail id={value} />}
      <ChoosePicture label={value ? t('Change') : label} choice={choice} onRemove={remove} />
      {choice.error && <Alert type="error" showIcon title={choice.error} />}
    </div>
  );
}
