import { Alert, Segmented, Slider } from 'antd';
import { useState } from 'react';
import Cropper from 'react-easy-crop';
import type { CropArea, Framing, PictureFit } from '@domain/page/picture';
import { t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import { useSubmit } from '@frontend/lib/use-submit';
import styles from './pictures.module.css';
import { UPLOAD_FAILED } from './use-upload';

const FRAME_SIZE = 240;
const MAX_ZOOM = 4;
const FITS: { value: PictureFit; label: string }[] = [
  { value: 'crop', label: t('Crop to fill') },
  { value: 'fit', label: t('Show all of it') },
];

interface Props {
  image: HTMLImageElement;
  onSave: (framing: Omit<Framing, 'use'>, isStillOpen: () => boolean) => Promise<void>;
  onCancel: () => void;
}

export function FramingDialog({ image, onSave, onCancel }: Props) {
  const [fit, setFit] = useState<PictureFit>('crop');
  const [offset, setOffset] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<CropArea>();
  // The cropper measures itself, so it must wait for the dialog to stop growing.
  const [isSettled, setSettled] = useState(false);
  const { submit, isSubmitting, error } = useSubmit<void>(
    (_none, isStillOpen) => onSave({ fit, area: fit === 'crop' ? area : undefined }, isStillOpen),
    UPLOAD_FAILED,
  );
  const fittedWidth = (FRAME_SIZE * image.naturalWidth) / Math.hypot(image.naturalWidth, image.naturalHeight);

  return (
    <Dialog
      footer={undefined}
      title={t('Frame Your Picture')}
      okText={t('Save Picture')}
      confirmLoading={isSubmitting}
      onOk={() => submit()}
      onClose={onCancel}
      afterOpenChange={setSettled}
      mask={{ closable: false }}
    >
      <div className="stack" style={{ marginBlock: 16 }}>
        {error && <Alert type="error" showIcon title={error} />}
        <Segmented block aria-label={t('Framing')} options={FITS} value={fit} onChange={setFit} />
        <div className={styles.stage}>
          {fit === 'fit' && (
            <div className={styles.frame} style={{ width: FRAME_SIZE }}>
              <img src={image.src} alt={t('Your picture, whole')} width={fittedWidth} />
            </div>
          )}
          {fit === 'crop' && isSettled && (
            <Cropper
              image={image.src}
              aspect={1}
              cropShape="round"
              showGrid={false}
              crop={offset}
              zoom={zoom}
              maxZoom={MAX_ZOOM}
              keyboardStep={8}
              cropperProps={{ role: 'application', 'aria-label': t('Crop area. Move it with the arrow keys.') }}
              onCropChange={setOffset}
              onZoomChange={setZoom}
              onCropAreaChange={setArea}
            />
          )}
        </div>
        <Slider
          min={1}
          max={MAX_ZOOM}
          step={0.1}
          value={zoom}
          onChange={setZoom}
          disabled={fit === 'fit'}
          ariaLabelForHandle={t('Zoom')}
          tooltip={{ open: false }}
        />
      </div>
    </Dialog>
  );
}
