import { Button } from 'antd';
import QRCode from 'qrcode';
import { useEffect, useState } from 'react';
import { QR_SOURCE } from '@domain/traffic/arrival';
import { t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import type { PageProps } from '../page/with-page';
import { Address } from './address';

const SIZE = 300;

export function QrDialog({ page, isOpen, onClose }: PageProps & { isOpen: boolean; onClose: () => void }) {
  const [files, setFiles] = useState<{ png: string; svg: string }>();

  useEffect(() => {
    const options = { width: SIZE, margin: 4 };
    const url = `${page.url}?utm_source=${QR_SOURCE}`;
    void Promise.all([QRCode.toDataURL(url, options), QRCode.toString(url, { ...options, type: 'svg' })]).then(
      ([png, svg]) => setFiles({ png, svg: `data:image/svg+xml,${encodeURIComponent(svg)}` }),
    );
  }, [page.url]);

  return (
    <Dialog open={isOpen} title={t('QR Code')} width={380} onClose={onClose}>
      <div className="stack">
        <img
          src={files?.svg}
          alt={t('QR code for {address}', { address: page.url })}
          width={SIZE}
          style={{ justifySelf: 'center', maxWidth: '100%' }}
        />
        <Address page={page} />
        <p className="muted">{t('Scans show in Analytics as the source “QR code”.')}</p>
        <Button type="primary" href={files?.png} download={`${page.username}-qr.png`}>
          {t('Download PNG')}
        </Button>
        <Button href={files?.svg} download={`${page.username}-qr.svg`}>
          {t('Download SVG (for print)')}
        </Button>
      </div>
    </Dialog>
  );
}
