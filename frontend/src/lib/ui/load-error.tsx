import { Alert, Button, Skeleton } from 'antd';
import { t } from '../language';

interface Props {
  title: string;
  description?: string;
  onRetry: () => unknown;
}

export function LoadError({ title, description, onRetry }: Props) {
  const retry = <Button onClick={() => void onRetry()}>{t('Try Again')}</Button>;
  return <Alert type="error" showIcon title={title} description={description} action={retry} />;
}

/** Stands in for data that is on its way, or that failed to load. */
export const NotLoaded = ({ isError, ...error }: Props & { isError: boolean }) =>
  isError ? <LoadError {...error} /> : <Skeleton active title={false} />;
