import { arrival } from './arrival';

// Sends a sign-up form without leaving the page. Without this script it is posted as any form is.

async function send(form: HTMLFormElement): Promise<void> {
  const status = form.querySelector('output');
  if (!status || form.ariaBusy) return;
  form.ariaBusy = 'true';
  status.value = '';
  try {
    const body = JSON.stringify({ ...Object.fromEntries(new FormData(form)), ...arrival() });
    const response = await fetch(form.action, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    status.value = ((await response.json()) as { message: string }).message;
    form.toggleAttribute('data-done', response.ok);
  } catch {
    status.value = form.dataset.failure ?? '';
  }
  form.ariaBusy = null;
}

addEventListener('submit', (event) => {
  event.preventDefault();
  void send(event.target as HTMLFormElement);
});
