import { Alert, Button, Skeleton } from 'antd';
import { reasonFor } from '../api';
import { t } from '../language';

interface Props {
  title: string;
  /** Its reason is the description, if the server gave one. */
  error?: unknown;
  description?: string;
  onRetry: () => unknown;
}

export function LoadError({ title, error, description = reasonFor(error), onRetry }: Props) {
  const retry = <Button onClick={() => void onRetry()}>{t('Try Again')}</Button>;
  return <Alert type="error" showIcon title={title} description={description} action={retry} />;
}

/** Stands in for data that is on its way, or that failed to load. */
export function NotLoaded({ error, isError = Boolean(error), ...props }: Props & { isError?: boolean }) {
  return isError ? <LoadError {...props} error={error} /> : <Skeleton active title={false} />;
}
