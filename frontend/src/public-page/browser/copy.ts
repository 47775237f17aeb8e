// Copies a payment code. Without this script, or a clipboard, the code is there to be selected.

addEventListener('click', ({ target }) => {
  const button = (target as Element).closest<HTMLElement>('[data-copy]');
  const { copy = '', copied = '' } = button?.dataset ?? {};
  if (button) void navigator.clipboard?.writeText(copy).then(() => (button.textContent = copied));
});
