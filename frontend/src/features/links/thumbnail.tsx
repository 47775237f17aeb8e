import { Alert, Button } from 'antd';
import { smallPicturePath } from '../../../../domain/page/picture';
import { BASE_PATH } from '../../lib/base-path';
import { useSubmit } from '../../lib/use-submit';
import { ChoosePicture } from '../pictures/choose-picture';
import { UPLOAD_FAILED, useUpload } from '../pictures/pictures-api';
import styles from './links.module.css';

export function Thumbnail({ id }: { id: string }) {
  return <img className={styles.thumbnail} src={BASE_PATH + smallPicturePath(id)} alt="Thumbnail" loading="lazy" />;
}

interface Props {
  value?: string | null;
  onChange?: (id: string | null) => void;
}

/** A form control whose value is a picture's id. */
export function ThumbnailField({ value, onChange }: Props) {
  const upload = useUpload();
  const choice = useSubmit(async (file: File) => onChange?.(await upload(file, { use: 'thumbnail' })), UPLOAD_FAILED);
  return (
    <div className="row">
      {value && <Thumbnail id={value} />}
      <ChoosePicture
        label={value ? 'Change' : 'Upload Thumbnail'}
        isBusy={choice.isSubmitting}
        onChoose={choice.submit}
      />
      {value && (
        <Button type="text" onClick={() => onChange?.(null)}>
          Remove
        </Button>
      )}
      {choice.error && <Alert type="error" showIcon title={choice.error} />}
    </div>
  );
}
