import type { FormAnswer } from '@domain/api/forms';
import type { PageData } from '../page-data';
import { arrival } from './arrival';
import { storedId } from './stored-id';

// Sends a form without leaving the page. Without this script it is posted as any form is.

/** What the tracker would say of this visit, so that a result counts under its source and variant. */
function visit() {
  const { track, version } = document.body.dataset as PageData;
  const { variant } = document.documentElement.dataset;
  return { ...arrival(), variant, pageVersion: version, anonId: track === 'stored' ? storedId() : undefined };
}

async function send(form: HTMLFormElement): Promise<void> {
  const status = form.querySelector('output');
  if (!status || form.ariaBusy) return;
  form.ariaBusy = 'true';
  status.value = '';
  try {
    const body = JSON.stringify({ ...Object.fromEntries(new FormData(form)), ...visit() });
    const response = await fetch(form.action, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const { message, links = [], redirect } = (await response.json()) as FormAnswer;
    if (redirect) location.assign(redirect);
    else {
      status.value = message;
      for (const { id, label: text, url: href } of links) {
        const link = Object.assign(document.createElement('a'), { href, text });
        if (id) Object.assign(link, { target: '_blank', rel: 'noopener' }).dataset.link = id;
        status.append(' ', link);
      }
      form.toggleAttribute('data-done', response.ok);
    }
  } catch {
    status.value = form.dataset.failure ?? '';
  }
  form.ariaBusy = null;
}

addEventListener('submit', (event) => {
  event.preventDefault();
  void send(event.target as HTMLFormElement);
});
