import { useEffect, useRef } from 'react';

/** For work that ends late. The function that it gives says false once the component has unmounted. */
export function useIsStillOpen(): () => boolean {
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);
  return () => isOpen.current;
}
