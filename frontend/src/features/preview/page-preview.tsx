import type { CSSProperties } from 'react';
import type { PublicView } from '../../../../domain/page/public-view';
import { THEME_IDS } from '../../../../domain/theme/themes';
import { BASE_PATH } from '../../lib/base-path';
import { PAGE_CSS } from '../../public-page/page-css';
import { PublicPage } from '../../public-page/public-page';
import { themeCss } from '../../public-page/theme-css';
import { togglePlayer } from '../../public-page/toggle-player';
import styles from './preview.module.css';

// Once for every preview on the screen. All of its rules are scoped to the page's own classes.
document.head.appendChild(document.createElement('style')).textContent = PAGE_CSS + THEME_IDS.map(themeCss).join('');

/** Full size, with working links. Nothing here is tracked. */
export function FullPreview({ view }: { view: PublicView }) {
  return (
    <div onClick={togglePlayer}>
      <PublicPage view={view} basePath={BASE_PATH} />
    </div>
  );
}

interface Props {
  view: PublicView;
  scale: number;
  /** Of the box that shows it. */
  height: number;
}

/** Only a picture of the page: it takes no focus or clicks, and screen readers skip it. */
export function ScaledPage({ view, scale, height }: Props) {
  const style = { zoom: scale, '--screen-height': `${height / scale}px`, '--entrance': 'none' } as CSSProperties;
  return (
    <div style={style} aria-hidden {...{ inert: '' }}>
      <FullPreview view={view} />
    </div>
  );
}

export function PhonePreview({ view, height, label = 'Live preview' }: Omit<Props, 'scale'> & { label?: string }) {
  return (
    <div className={styles.phone} style={{ height }} role="region" aria-label={label} tabIndex={0}>
      <ScaledPage view={view} scale={0.75} height={height - 16} />
    </div>
  );
}
