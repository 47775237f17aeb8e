import { Alert, Button } from 'antd';

interface Props {
  title: string;
  description?: string;
  onRetry: () => unknown;
}

export function LoadError({ title, description, onRetry }: Props) {
  const retry = <Button onClick={() => void onRetry()}>Try Again</Button>;
  return <Alert type="error" showIcon title={title} description={description} action={retry} />;
}
