import { Alert, Form as AntForm, Button, type ButtonProps, type FormProps, type FormRule } from 'antd';
import { createContext, type ReactNode, useContext } from 'react';
import { countCharacters } from '@domain/text';
import { problemWith } from '../api';
import { t } from '../language';
import { useFieldTracker } from '../unsaved/use-field-tracker';
import { type Tracker, useKeptForm } from '../unsaved/use-kept-form';
import type { useSubmit } from '../use-submit';

interface Props<Values> extends Omit<FormProps<Values>, 'children' | 'onFinish' | 'onValuesChange'> {
  name: string;
  /** What the form is about, if it can be opened for several things. Each keeps its own text. */
  subject?: string;
  /** For a form over values that others can change meanwhile. */
  tracker?: Tracker;
  submission: Pick<ReturnType<typeof useSubmit<Values>>, 'attempt' | 'clearError' | 'error' | 'isSubmitting'>;
  /** The next submit only shows a preview, so what was typed stays kept. */
  onlyPreviews?: boolean;
  onEdit?: (values: Values) => void;
  children: ReactNode;
}

/** In a long form, the top is off the screen by the time that its button is reached. */
const bringIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

/** Such as a day without its time, or the year 27. Either would be taken for "now" or "never". */
const halfTypedIn = (formId: string) =>
  Array.from(document.getElementById(formId)?.querySelectorAll<HTMLInputElement>('[type=datetime-local]') ?? []).find(
    ({ validity }) => validity.badInput || validity.rangeUnderflow || validity.rangeOverflow,
  );

/** For an `Input`. */
export const DATE_AND_TIME = { type: 'datetime-local', min: '2000-01-01T00:00', max: '2999-12-31T23:59' };

const IsSubmitting = createContext(false);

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
  onlyPreviews,
  onEdit,
  children,
  ...props
}: Props<Values>) {
  const [form] = AntForm.useForm<Values>(props.form);
  const ordinary: Tracker = useFieldTracker(form, props.name, given ? undefined : props.initialValues);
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
      onFinish={(values) => {
        const halfTyped = halfTypedIn(props.name);
        if (halfTyped) halfTyped.reportValidity();
        else void whileSaving(values, async () => (await submission.attempt(values)) && !onlyPreviews);
      }}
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
      {submission.error && (
        <div ref={bringIntoView}>
          <Alert type="error" showIcon title={submission.error} style={{ marginBottom: 16 }} />
        </div>
      )}
      <IsSubmitting.Provider value={submission.isSubmitting}>{children}</IsSubmitting.Provider>
    </AntForm>
  );
}

/** A `Form`'s main button, which is busy while that is being sent. */
export function Submit({ label, ...props }: ButtonProps & { label: string }) {
  return (
    <Button type="primary" htmlType="submit" loading={useContext(IsSubmitting)} {...props}>
      {label}
    </Button>
  );
}

export function KeptNotice({ onDiscard }: { onDiscard: () => void }) {
  const discard = (
    <Button size="small" onClick={onDiscard}>
      {t('Discard')}
    </Button>
  );
  return (
    <Alert
      type="warning"
      role="status"
      title={t('Your unsaved changes were kept.')}
      action={discard}
      style={{ marginBottom: 16 }}
    />
  );
}

/** Makes a field's rules of a function that says what is wrong with its value, if anything is. */
export const checkWith = (problemIn: (value: unknown) => string | false | undefined): FormRule[] => [
  {
    validator(_rule, value) {
      const problem = problemIn(value);
      return problem ? Promise.reject(new Error(problem)) : Promise.resolve();
    },
  },
];

/** Applies one of the server's own rules to a field. */
export const ruleOf = (parse: (input: string) => unknown) =>
  checkWith((value) => problemWith(() => parse((value ?? '') as string)));

/** Shows the count, but never cuts pasted text short. */
export const counter = (max: number) => ({ show: true, max, strategy: (text: string) => countCharacters(text.trim()) });

/** For an item whose value is a list, typed one on each line. */
export const asLines = {
  getValueProps: (lines: string[] = []) => ({ value: lines.join('\n') }),
  normalize: (text: string) => (text ? text.split('\n') : []),
};
