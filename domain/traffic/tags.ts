// The tracker's inline script includes this file, so it imports nothing.

export const MAX_UTM_LENGTH = 100;

/** `amp;` is left over when an address is copied out of HTML. */
const TAG_NAME = /^(?:amp;)*(?:(utm_(?:source|medium|campaign|term|content))|ref|source)$/;

export const tagValue = (written: string) =>
  Array.from(written.replace(/\p{Cc}/gu, '').trim())
    .slice(0, MAX_UTM_LENGTH)
    .join('');

/** The campaign tags in an address, under their standard names. `ref` and `source` stand in for `utm_source`. */
export function tagsIn(address: string): URLSearchParams {
  const tags = new URLSearchParams();
  // Tags are sometimes added with a second question mark.
  const query = address.replace(/^[^?]*\??|#.*/gs, '').replace(/\?(?=utm_)/gi, '&');
  let standIn = '';
  new URLSearchParams(query).forEach((written, name) => {
    const [isTag, standard] = TAG_NAME.exec(name.toLowerCase()) ?? [];
    const value = tagValue(written);
    if (!isTag || !value) return;
    if (!standard) standIn ||= value;
    else if (!tags.has(standard)) tags.set(standard, value);
  });
  if (standIn && !tags.has('utm_source')) tags.set('utm_source', standIn);
  return tags;
}
