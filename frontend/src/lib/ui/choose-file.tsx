import { UploadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';

/** `choose` opens the device's files, once `input` is rendered. */
export function useFileChooser(accept: string | undefined, onChoose: (file: File) => void) {
  const [element, setElement] = useState<HTMLInputElement | null>(null);
  const input = (
    <input
      ref={setElement}
      type="file"
      accept={accept}
      style={{ display: 'none' }}
      onChange={({ target }) => {
        const file = target.files?.[0];
        // Reset, so that choosing the same file again fires `change`.
        target.value = '';
        if (file) onChoose(file);
      }}
    />
  );
  return { input, choose: () => element?.click() };
}

interface Props {
  label: string;
  accept?: string;
  isBusy: boolean;
  disabled?: boolean;
  onChoose: (file: File) => void;
}

export function ChooseFile({ label, accept, isBusy, disabled, onChoose }: Props) {
  const { input, choose } = useFileChooser(accept, onChoose);
  return (
    <>
      <Button icon={<UploadOutlined aria-hidden />} loading={isBusy} disabled={disabled} onClick={choose}>
        {label}
      </Button>
      {input}
    </>
  );
}
