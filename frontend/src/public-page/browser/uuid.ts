/** `crypto.randomUUID` is missing on plain-HTTP origins. */
export function uuid(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (kind, index: number) => {
    const digit = Number(digits[index]) & 15;
    return (kind === 'x' ? digit : (digit & 3) | 8).toString(16);
  });
}
