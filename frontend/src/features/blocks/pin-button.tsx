import { PushpinFilled, PushpinOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { LinkBlock } from '@domain/blocks/kinds/link';
import { COLORS } from '@frontend/lib/colors';
import { t } from '@frontend/lib/language';
import { useEdit } from '../page/use-edit';

export function PinButton({ link: { id, title, isPinned } }: { link: LinkBlock }) {
  const { perform } = useEdit();
  const failure = { title: t('Error Updating Link'), fallback: t('Failed to update link. Please try again.') };
  return (
    <Button
      type="text"
      icon={isPinned ? <PushpinFilled style={{ color: COLORS.brand }} /> : <PushpinOutlined />}
      aria-label={t('Pin {title}', { title })}
      aria-pressed={isPinned}
      title={t('Auto-sort leaves a pinned link where it is')}
      onClick={() => void perform({ type: 'UpdateBlock', blockId: id, changes: { isPinned: !isPinned } }, { failure })}
    />
  );
}
