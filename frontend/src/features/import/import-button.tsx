import { ImportOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef, useState } from 'react';
import { ImportDialog } from './import-dialog';

export function ImportButton({ type }: { type?: 'primary' }) {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const close = () => {
    setOpen(false);
    // Deferred until the dialog's focus trap is gone.
    setTimeout(() => button.current?.focus({ preventScroll: true }));
  };
  return (
    <>
      <Button ref={button} type={type} icon={<ImportOutlined aria-hidden />} onClick={() => setOpen(true)}>
        Import Links
      </Button>
      {isOpen && <ImportDialog onClose={close} />}
    </>
  );
}
