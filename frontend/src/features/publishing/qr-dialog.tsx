import { Button } from 'antd';
import QRCode from 'qrcode';
import { useEffect, useState } from 'react';
import { QR_SOURCE } from '@domain/traffic/arrival';
import { withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';

const SIZE = 300;

interface Props {
  url: string;
  /** For its files. */
  name: string;
  onClose: () => void;
}

export function QrDialog({ url, name, onClose }: Props) {
  const [files, setFiles] = useState<{ png: string; svg: string }>();

  useEffect(() => {
    const options = { width: SIZE, margin: 4 };
    const tagged = `${url}?utm_source=${QR_SOURCE}`;
    void Promise.all([QRCode.toDataURL(tagged, options), QRCode.toString(tagged, { ...options, type: 'svg' })]).then(
      ([png, svg]) => setFiles({ png, svg: `data:image/svg+xml,${encodeURIComponent(svg)}` }),
    );
  }, [url]);

  return (
    <Dialog title={t('QR Code')} width={380} onClose={onClose}>
      <div className="stack">
        <img
          src={files?.svg}
          alt={t('QR code for {address}', { address: url })}
          width={SIZE}
          style={{ justifySelf: 'center', maxWidth: '100%' }}
        />
        <strong className="as-typed" dir="ltr">
          {withoutScheme(url)}
        </strong>
        <p className="muted">{t('Scans show in Analytics as the source “QR code”.')}</p>
        <Button type="primary" href={files?.png} download={`${name}-qr.png`}>
          {t('Download PNG')}
        </Button>
        <Button href={files?.svg} download={`${name}-qr.svg`}>
          {t('Download SVG (for print)')}
        </Button>
      </div>
    </Dialog>
  );
}
