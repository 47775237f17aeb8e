import { Alert, Button, Form as AntForm, type FormProps, type FormRule } from 'antd';
import type { ReactNode } from 'react';
import { problemWith } from '@domain/refusal';
import { countCharacters } from '@domain/text';
import { useFieldTracker } from '../unsaved/use-field-tracker';
import { type Tracker, useKeptForm } from '../unsaved/use-kept-form';

interface Props<Values> extends Omit<FormProps<Values>, 'children' | 'onFinish' | 'onValuesChange'> {
  name: string;
  /** What the form is about, if it can be opened for several things. Each keeps its own text. */
  subject?: string;
  /** For a form over values that others can change meanwhile. */
  tracker?: Tracker;
  submission: { attempt: (values: Values) => Promise<boolean>; clearError: () => void; error?: string };
  onEdit?: (values: Values) => void;
  children: ReactNode;
}

/** The name under which a form's changes are kept. */
export const keptName = (name: string, subject = '') => `form/${name}/${subject}`;

const valueAt = (values: unknown, path: (string | number)[]) =>
  path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], values);

/**
 * Keeps what is typed until it is saved or discarded. Checks fields on submit, clears an error when its field is
 * edited, and shows the submission's failure.
 */
export function Form<Values extends object>({
  subject,
  tracker: given,
  submission,
  onEdit,
  children,
  ...props
}: Props<Values>) {
  const [form] = AntForm.useForm<Values>(props.form);
  const ordinary: Tracker = useFieldTracker(form, props.name, props.initialValues);
  const tracker = given ?? ordinary;
  const { isRestored, write, discard, whileSaving } = useKeptForm(form, keptName(props.name, subject), tracker);
  return (
    <AntForm<Values>
      {...props}
      form={form}
      layout="vertical"
      noValidate
      requiredMark={false}
      validateTrigger="onSubmit"
      scrollToFirstError={{ focus: true, block: 'center' }}
      onFinish={(values) => void whileSaving(values, () => submission.attempt(values))}
      onValuesChange={(changed: object, values) => {
        for (const field of Object.keys(changed)) tracker.edited?.(field);
        const edited = form.getFieldsError().filter(({ name }) => valueAt(changed, name) !== undefined);
        form.setFields(edited.map(({ name }) => ({ name: name as never, errors: [] })));
        submission.clearError();
        onEdit?.(values);
        write();
      }}
    >
      {isRestored && <KeptNotice onDiscard={discard} />}
      {submission.error && <Alert type="error" showIcon title={submission.error} style={{ marginBottom: 16 }} />}
      {children}
    </AntForm>
  );
}

export function KeptNotice({ onDiscard }: { onDiscard: () => void }) {
  const discard = (
    <Button size="small" onClick={onDiscard}>
      Discard
    </Button>
  );
  return (
    <Alert
      type="warning"
      role="status"
      title="Your unsaved changes were kept."
      action={discard}
      style={{ marginBottom: 16 }}
    />
  );
}

/** Applies one of the server's own rules to a field. */
export const ruleOf = (parse: (input: string) => unknown): FormRule[] => [
  {
    validator(_rule, value: string | undefined) {
      const problem = problemWith(() => parse(value ?? ''));
      return problem ? Promise.reject(new Error(problem)) : Promise.resolve();
    },
  },
];

/** Shows the count, but never cuts pasted text short. */
export const counter = (max: number) => ({ show: true, max, strategy: (text: string) => countCharacters(text.trim()) });

/** Turns off a phone's autocorrection, for URLs and usernames. */
export const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;
