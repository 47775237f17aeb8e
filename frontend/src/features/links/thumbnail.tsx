import { Alert, Button } from 'antd';
import { useContext } from 'react';
import { smallPicturePath } from '../../../../domain/page/picture';
import { BASE_PATH } from '../../lib/base-path';
import { useSubmit } from '../../lib/use-submit';
import { ChoosePicture } from '../pictures/choose-picture';
import { UPLOAD_FAILED, useUpload } from '../pictures/pictures-api';
import { FieldWork } from './form-dialog';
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
  const fieldWork = useContext(FieldWork);
  const choice = useSubmit((file: File) => {
    const work = upload(file, { use: 'thumbnail' }).then(onChange);
    fieldWork.add(work);
    return work.finally(() => fieldWork.delete(work));
  }, UPLOAD_FAILED);
  return (
    <div className="row">
      {value && <Thumbnail id={value} />}
      <ChoosePicture
        label={value ? 'Change' : 'Upload Thumbnail'}
        isBusy={choice.isSubmitting}
        onChoose={choice.submit}
      />
      {value && !choice.isSubmitting && (
        <Button type="text" onClick={() => onChange?.(null)}>
          Remove
        </Button>
      )}
      {choice.error && <Alert type="error" showIcon title={choice.error} />}
    </div>
  );
}
