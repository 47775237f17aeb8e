import { Form } from 'antd';
import type { PageView } from '@domain/api/page';
import { namesIn } from '@frontend/lib/conflicts';
import { usePageForm } from '../page/use-page-form';

type TextField = { [Name in keyof PageView]-?: string extends PageView[Name] ? Name : never }[keyof PageView];

/** A form for the page's text fields that `labels` names. */
export function useProfileForm<Name extends TextField>(page: PageView, labels: Record<Name, string>) {
  type Values = Record<Name, string>;
  const [form] = Form.useForm<Values>();
  const read = (view: PageView) => Object.fromEntries(namesIn(labels).map((name) => [name, view[name]])) as Values;
  const saved = read(page);
  const editing = usePageForm<Values>(form, {
    saved,
    labels,
    read,
    edit: (changes, expected) => ({ type: 'UpdatePage', changes, expected }),
  });
  return { form, saved, ...editing };
}
