import { DownloadOutlined } from '@ant-design/icons';
import { Button, type ButtonProps } from 'antd';
import { type Download, useDownload } from '../download';

export function DownloadButton({ label, file, ...props }: ButtonProps & { label: string; file: Download }) {
  const { download, isDownloading } = useDownload();
  return (
    <Button {...props} icon={<DownloadOutlined aria-hidden />} loading={isDownloading} onClick={() => download(file)}>
      {label}
    </Button>
  );
}
