/** Turns off a phone's autocorrection, for URLs and usernames. */
export const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false } as const;
