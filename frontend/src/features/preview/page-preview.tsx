import { type CSSProperties, type MouseEvent, useState } from 'react';
import { renderMarkdown } from '@domain/markdown/markdown';
import type { PublicView } from '@domain/page/public-view';
import { BASE_PATH } from '@frontend/lib/base-path';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { toast } from '@frontend/lib/toast/toast';
import { picturesBelow, type Place } from '@frontend/public-page/context';
import { PublicPage } from '@frontend/public-page/public-page';
import { share } from '@frontend/public-page/share';
import { allCss } from '@frontend/public-page/styles';
import { togglePlayer } from '@frontend/public-page/toggle-player';
import { useVisibleContent } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';
import styles from './preview.module.css';

// Once for every preview on the screen. All of its rules are scoped to the page's own classes.
document.head.appendChild(document.createElement('style')).textContent = allCss();

const rootOf = ({ username }: PublicView) => `${BASE_PATH}/u/${username}`;

const ONLY_WHEN_LIVE = {
  title: t('Not in this preview'),
  description: t("It opens on your live page, and from a draft's private link."),
};

/** A page names its direction only if that is right to left, so it needs a left-to-right box in a mirrored app. */
function Shown({ view, pictureUrl = picturesBelow(BASE_PATH) }: Pick<Props, 'view' | 'pictureUrl'>) {
  const [now] = useState(Date.now);
  return (
    <PublicPage
      view={view}
      place={{ basePath: BASE_PATH, root: rootOf(view), pictureUrl, markdown: renderMarkdown, now }}
    />
  );
}

/** Full size, with working links. Nothing here is tracked. */
export function FullPreview({ page }: PageProps) {
  const view = useVisibleContent(page);
  function onClick(event: MouseEvent): void {
    togglePlayer(event);
    void share(event, page.url);
    const isOwnPart = (event.target as Element).closest(`a[href^="${rootOf(view)}/"]`);
    if (!isOwnPart || (page.isPublished && !IS_ON_DRAFT)) return;
    event.preventDefault();
    toast(ONLY_WHEN_LIVE);
  }
  return (
    <div dir="ltr" onClick={onClick}>
      <Shown view={view} />
    </div>
  );
}

interface Props {
  view: PublicView;
  /** By default, pictures are uploads. */
  pictureUrl?: Place['pictureUrl'];
  scale: number;
  /** The height of the box that shows it. */
  height: number;
}

/** Only a picture of the page: it takes no focus or clicks, and screen readers skip it. */
export function ScaledPage({ scale, height, ...shown }: Props) {
  const style = { zoom: scale, '--screen-height': `${height / scale}px`, '--entrance': 'none' } as CSSProperties;
  return (
    <div dir="ltr" style={style} aria-hidden {...{ inert: '' }}>
      <Shown {...shown} />
    </div>
  );
}

type PhoneProps = Omit<Props, 'scale'> & { scale?: number; label: string };

export function PhonePreview({ height, scale = 0.75, label, ...shown }: PhoneProps) {
  return (
    <div className={styles.phone} style={{ height }} role="region" aria-label={label} tabIndex={0}>
      <ScaledPage {...shown} scale={scale} height={height - 16} />
    </div>
  );
}
