import copyToClipboard from 'copy-to-clipboard';
import { t } from './language';
import { toast, toastFailure } from './toast/toast';

export async function copyText(label: string, text: string): Promise<void> {
  if (await copyToClipboard(text)) toast({ title: t('{label} copied', { label }) });
  else toastFailure(t('Copy failed'), t('Please select the text and copy it yourself.'));
}
