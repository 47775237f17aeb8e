import { UploadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef } from 'react';

interface Props {
  label: string;
  isBusy: boolean;
  onChoose: (file: File) => void;
}

export function ChoosePicture({ label, isBusy, onChoose }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={<UploadOutlined aria-hidden />} loading={isBusy} onClick={() => input.current?.click()}>
        {label}
      </Button>
      {/* With HEIC left out of the list, an iPhone converts its photos to JPEG. */}
      <input
        ref={input}
        type="file"
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif,image/tiff"
        style={{ display: 'none' }}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again would do nothing.
          target.value = '';
          if (file) onChoose(file);
        }}
      />
    </>
  );
}
