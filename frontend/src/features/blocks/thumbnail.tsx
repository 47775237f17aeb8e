import { Alert, Button } from 'antd';
import { smallPicturePath } from '@domain/page/picture';
import { BASE_PATH } from '@frontend/lib/base-path';
import { useFieldWork } from '../links/form-dialog';
import styles from '../links/links.module.css';
import { ChoosePicture } from '../pictures/choose-picture';
import { UPLOAD_FAILED, useUpload } from '../pictures/use-upload';

export function Thumbnail({ id }: { id: string }) {
  return <img className={styles.thumbnail} src={BASE_PATH + smallPicturePath(id)} alt="Thumbnail" loading="lazy" />;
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

  return (
    <div className="row">
      {value && <Thumbnail id={value} />}
      <ChoosePicture label={value ? 'Change' : label} isBusy={choice.isSubmitting} onChoose={choice.submit} />
      {value && !choice.isSubmitting && (
        <Button type="text" onClick={() => onChange?.(null)}>
          Remove
        </Button>
      )}
      {choice.error && <Alert type="error" showIcon title={choice.error} />}
    </div>
  );
}
