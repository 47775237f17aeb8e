import { Form, type FormItemProps, Input, type InputProps, Segmented } from 'antd';
import { type ComponentProps, createContext, type ReactNode, useContext } from 'react';
import { type Block, type KindName, rulesOf } from '@domain/blocks/block';
import { MAX_DESCRIPTION_LENGTH } from '@domain/blocks/rules';
import { ifGiven, isSame } from '@domain/changes';
import { problemWith } from '@frontend/lib/api';
import { t } from '@frontend/lib/language';
import { checkWith, counter } from '@frontend/lib/ui/form';
import { Toggle } from '@frontend/lib/ui/toggle';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import styles from '../blocks.module.css';
import { Thumbnail } from '../thumbnail';

/** What the open form is about, from which its fields take their labels and rules. */
export const Editing = createContext<{
  kind: KindName;
  labels: Record<string, unknown>;
  block?: Block;
  /** It is a promotion's, and so of no one page. */
  isPromoted?: boolean;
}>({
  kind: 'link',
  labels: {},
});

interface FieldProps {
  name: string;
  isOptional?: boolean;
  hint?: ReactNode;
}

function useLabel(name: string): string {
  return [useContext(Editing).labels[name]].flat()[0] as string;
}

/** Checks its control by the server's own rule. As on the server, a value that is already stored stays valid. */
export function Field({
  name,
  isOptional,
  hint,
  children,
  ...item
}: FieldProps & Pick<FormItemProps, 'children' | 'getValueProps' | 'normalize'>) {
  const { kind, block } = useContext(Editing);
  const label = useLabel(name);
  const isStored = (value: unknown) => block && isSame(value, block[name as keyof Block]);
  const rules = checkWith((value) => !isStored(value) && problemWith(() => rulesOf(kind)[name]?.(value, name)));
  return (
    <Form.Item
      name={name}
      label={isOptional ? t('{label} (optional)', { label }) : label}
      extra={hint}
      rules={rules}
      {...item}
    >
      {children}
    </Form.Item>
  );
}

export function TextField({ name, isOptional, hint, ...input }: FieldProps & InputProps) {
  return (
    <Field name={name} isOptional={isOptional} hint={hint}>
      <Input autoComplete="off" dir="auto" {...input} />
    </Field>
  );
}

export function AddressField(props: FieldProps & InputProps) {
  return <TextField inputMode="url" dir="ltr" {...VERBATIM} {...props} />;
}

type LongTextProps = FieldProps & ComponentProps<typeof Input.TextArea> & { max?: number };

export function LongTextField({ name, isOptional, hint, max, ...input }: LongTextProps) {
  return (
    <Field name={name} isOptional={isOptional} hint={hint}>
      <Input.TextArea rows={2} count={ifGiven(max, counter)} dir="auto" {...input} />
    </Field>
  );
}

export const DescriptionField = () => <LongTextField name="description" isOptional max={MAX_DESCRIPTION_LENGTH} />;

const CHOICES: Record<string, string> = {
  button: t('Button'),
  featured: t('Featured'),
  tile: t('Tile'),
  player: t('Player'),
  wide: t('Wide'),
  square: t('Square'),
  whole: t('Whole'),
  compact: t('Compact'),
  large: t('Large'),
  list: t('List'),
  collapsible: t('Collapsible'),
  grid: t('Grid'),
  carousel: t('Carousel'),
  file: t('A PDF'),
  link: t('A link'),
  goods: t('Something else'),
};

/** Names a value of any kind's fields that offer a choice. */
export const choiceLabel = (value: string) => CHOICES[value] ?? value;

export function ChoiceField({
  choices,
  unavailable,
  ...field
}: FieldProps & { choices: readonly string[]; unavailable?: string }) {
  const options = choices.map((value) => ({ value, label: choiceLabel(value), disabled: value === unavailable }));
  return (
    <Field {...field}>
      <Segmented block className={styles.choices} aria-label={useLabel(field.name)} options={options} />
    </Field>
  );
}

/** Two fields side by side. */
export const Pair = ({ children }: { children: ReactNode }) => <div className={styles.pair}>{children}</div>;

export const MARKDOWN_HINT = t('Use **bold**, *italics*, [a link](https://example.com), - lists and # headings.');

export const showPicture = (id: string) => <Thumbnail id={id} />;

export function ToggleField({ name, label }: { name: string; label: string }) {
  return (
    <Form.Item name={name} valuePropName="isOn">
      <Toggle label={label} />
    </Form.Item>
  );
}

/** What the form holds now, with the fields that it does not show. */
export function useValues<Values>(): Partial<Values> {
  const form = Form.useFormInstance();
  Form.useWatch((values: unknown) => values, { form, preserve: true });
  return form.getFieldsValue(true) as Partial<Values>;
}
