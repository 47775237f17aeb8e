/** The server marks the document, so that no sign-up button shows even for a moment. */
export const SIGNUPS_OPEN = document.documentElement.dataset.signups !== 'closed';
