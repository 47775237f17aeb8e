import { uuid } from './uuid';

const ID_KEY = 'linkfold.visitor';

/** Undefined if the visitor opts out, or nothing can be stored. */
export function storedId(): string | undefined {
  const { doNotTrack, globalPrivacyControl } = navigator as Navigator & { globalPrivacyControl?: boolean };
  if (doNotTrack === '1' || globalPrivacyControl) return undefined;
  try {
    const id = localStorage.getItem(ID_KEY) ?? uuid();
    localStorage.setItem(ID_KEY, id);
    return id;
  } catch {
    return undefined;
  }
}
