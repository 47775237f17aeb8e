import { Alert, Form as AntForm, type FormProps, type FormRule } from 'antd';
import type { ReactNode } from 'react';
import { problemWith } from '../../../../domain/refusal';
import { countCharacters } from '../../../../domain/text';

interface Props<Values> extends Omit<FormProps<Values>, 'children' | 'onFinish' | 'onValuesChange'> {
  submission: { submit: (values: Values) => void; clearError: () => void; error?: string };
  onEdit?: (values: Values) => void;
  children: ReactNode;
}

/** Checks fields on submit, clears an error when its field is edited, and shows the submission's failure. */
export function Form<Values extends object>({ submission, onEdit, children, ...props }: Props<Values>) {
  const [form] = AntForm.useForm<Values>(props.form);
  return (
    <AntForm<Values>
      {...props}
      form={form}
      layout="vertical"
      noValidate
      requiredMark={false}
      validateTrigger="onSubmit"
      scrollToFirstError={{ focus: true, block: 'center' }}
      onFinish={submission.submit}
      onValuesChange={(changed: object, values) => {
        form.setFields(Object.keys(changed).map((name) => ({ name: name as never, errors: [] })));
        submission.clearError();
        onEdit?.(values);
      }}
    >
      {submission.error && <Alert type="error" showIcon title={submission.error} style={{ marginBottom: 16 }} />}
      {children}
    </AntForm>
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
