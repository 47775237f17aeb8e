import { useEffect, useState } from 'react';
import type { Place } from '../../public-page/context';

type Render = Place['markdown'];

let loaded: Render | undefined;

/** The parser is large, so it is fetched only for a page with text, which is blank until then. */
export function useMarkdown(isNeeded: boolean): Render {
  const [render, setRender] = useState(() => loaded);
  useEffect(() => {
    if (isNeeded && !render)
      void import('../../public-page/markdown').then(({ renderMarkdown }) =>
        setRender(() => (loaded = renderMarkdown)),
      );
  }, [isNeeded, render]);
  return render ?? (() => '');
}
