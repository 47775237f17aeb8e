/** Opens the device's share sheet, or else copies the address. */
export async function share({ target }: Pick<Event, 'target'>, url: string): Promise<void> {
  const button = (target as Element).closest<HTMLElement>('.lf-share');
  const status = button?.lastChild;
  if (!button || !status) return;
  // Closing the sheet rejects.
  if (navigator.share as unknown) return navigator.share({ url }).catch(() => undefined);
  try {
    await navigator.clipboard.writeText(url);
    status.textContent = String(button.dataset.copied);
    setTimeout(() => (status.textContent = ''), 2000);
  } catch {
    // Plain HTTP has no clipboard.
    prompt('', url);
  }
}
