import { ArrowUpOutlined, DeleteOutlined, EditOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Form as AntForm } from 'antd';
import { useState } from 'react';
import { blankBlock, type Block, type KindName, parseNewBlock } from '@domain/blocks/block';
import { LIMITS } from '@domain/limits';
import { pick } from '@frontend/lib/conflicts';
import { t } from '@frontend/lib/language';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Form, Submit } from '@frontend/lib/ui/form';
import { MenuButton } from '@frontend/lib/ui/menu-button';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useDialog } from '@frontend/lib/use-dialog';
import { useSubmit } from '@frontend/lib/use-submit';
import { uuid } from '@frontend/public-page/browser/uuid';
import { Editing } from '../blocks/forms/fields';
import { formOf } from '../blocks/forms/forms.generated';
import { FieldWork } from '../links/form-dialog';
import { nameOfBlock } from '../page/names';

/** Those that need nothing of the page that they are on. */
const OTHER_KINDS: KindName[] = ['heading', 'text', 'picture', 'release', 'dates', 'file'];

const newBlock = (kind: KindName): Block => ({ ...blankBlock(kind, uuid()), ...formOf(kind).initial });

/** A form control whose value is a promotion's blocks. */
export function PromotedBlocks({ value = [], onChange }: { value?: Block[]; onChange?: (blocks: Block[]) => void }) {
  const editing = useDialog<Block>();
  const without = (block: Block) => value.filter(({ id }) => id !== block.id);
  const isNew = (block: Block) => without(block).length === value.length;

  function save(saved: Block): void {
    onChange?.(isNew(saved) ? [...value, saved] : value.map((block) => (block.id === saved.id ? saved : block)));
    editing.close();
  }

  const others = OTHER_KINDS.map((kind) => ({
    key: kind,
    label: formOf(kind).noun,
    onClick: () => editing.open(newBlock(kind)),
  }));
  return (
    <div className="stack" style={{ gap: 8 }}>
      <Rows label={t('Blocks')}>
        {value.map((block, index) => {
          const name = nameOfBlock(block);
          const moveUp = () => onChange?.([...value.slice(0, index - 1), block, ...without(block).slice(index - 1)]);
          return (
            <Row key={block.id} title={name} note={formOf(block.kind).noun}>
              {index > 0 && (
                <Button
                  type="text"
                  icon={<ArrowUpOutlined />}
                  aria-label={t('Move {name} up', { name })}
                  onClick={moveUp}
                />
              )}
              <Button
                type="text"
                icon={<EditOutlined />}
                aria-label={t('Edit {name}', { name })}
                onClick={() => editing.open(block)}
              />
              <Button
                type="text"
                icon={<DeleteOutlined />}
                aria-label={t('Delete {name}', { name })}
                onClick={() => onChange?.(without(block))}
              />
            </Row>
          );
        })}
      </Rows>
      {value.length < LIMITS.promotedBlocks && (
        <div className="row">
          <Button icon={<PlusOutlined aria-hidden />} onClick={() => editing.open(newBlock('link'))}>
            {t('Add {noun}', { noun: formOf('link').noun })}
          </Button>
          <MenuButton items={others}>{t('Something else')}</MenuButton>
        </div>
      )}
      {editing.subject && (
        <BlockDialog block={editing.subject} isNew={isNew(editing.subject)} onSave={save} onClose={editing.close} />
      )}
    </div>
  );
}

interface DialogProps {
  block: Block;
  isNew: boolean;
  onSave: (block: Block) => void;
  onClose: () => void;
}

function BlockDialog({ block, isNew, onSave, onClose }: DialogProps) {
  const { noun, labels, Fields } = formOf(block.kind);
  const [form] = AntForm.useForm<Record<string, unknown>>();
  const [fieldWork] = useState(() => new Set<Promise<unknown>>());
  const submission = useSubmit(async () => {
    await Promise.all(fieldWork);
    onSave(parseNewBlock({ ...block, ...(form.getFieldsValue(true) as object) }));
  }, t('Nothing was changed. Please try again.'));

  return (
    <Dialog title={isNew ? t('Add {noun}', { noun }) : t('Edit {noun}', { noun })} onClose={onClose}>
      <Form
        name="promoted-block"
        subject={isNew ? block.kind : block.id}
        form={form}
        submission={submission}
        initialValues={pick<Record<string, unknown>>({ ...block }, Object.keys(labels))}
      >
        <FieldWork.Provider value={fieldWork}>
          <Editing.Provider value={{ kind: block.kind, labels, isPromoted: true }}>
            <Fields block={isNew ? undefined : block} />
          </Editing.Provider>
        </FieldWork.Provider>
        <Submit label={t('Done')} block />
      </Form>
    </Dialog>
  );
}
