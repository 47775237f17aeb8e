import copyToClipboard from 'copy-to-clipboard';
import { useEffect, useState } from 'react';
import type { PageView } from '@domain/api/page';
import { t } from '@frontend/lib/language';
import { toast, toastFailure, type Toast } from '@frontend/lib/toast/toast';
import { useCan } from '../my-pages/use-my-pages';
import { usePublishing } from './use-publishing';

const COPIED_FOR_MS = 2000;

const COPY_MESSAGES = {
  profile: {
    success: {
      title: t('Profile link copied!'),
      description: t('Your public profile link has been copied to the clipboard.'),
    },
    failure: [t('Copy failed'), t('Unable to copy link. Please try again.')],
  },
  builder: {
    success: { title: t('Link copied!'), description: t('Your profile URL has been copied to clipboard.') },
    failure: [t('Failed to copy'), t('Please copy the URL manually.')],
  },
  instagram: {
    success: {
      title: t('Link copied for Instagram'),
      description: t('Paste this link in your Instagram bio or story.'),
    },
    failure: [t('Failed to copy'), t('Please copy the URL manually.')],
  },
} as const;

export type CopyPlace = keyof typeof COPY_MESSAGES;

export const canUseDeviceShare = () => 'share' in navigator;

export function useSharing(page: PageView, place: CopyPlace) {
  const { setPublished } = usePublishing(page);
  const canEdit = useCan('edit');
  const [copiedAt, setCopiedAt] = useState<number>();

  useEffect(() => {
    const timer = setTimeout(() => setCopiedAt(undefined), COPIED_FOR_MS);
    return () => clearTimeout(timer);
  }, [copiedAt]);

  const draftWarning: Omit<Toast, 'title'> = canEdit
    ? {
        description: t('Your page is still a draft, so the link will not work until you publish it.'),
        action: { label: t('Publish'), run: () => setPublished(true) },
      }
    : { description: t('This page is still a draft, so the link will not work until it is published.') };

  async function copy(): Promise<void> {
    const { success, failure } = COPY_MESSAGES[place];
    // The library falls back to a selection where there is no clipboard API, as on plain HTTP.
    if (!(await copyToClipboard(page.url))) return toastFailure(failure[0], failure[1]);
    setCopiedAt(Date.now());
    toast(page.isPublished ? success : { ...success, ...draftWarning });
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({
        title: t("{name}'s Links", { name: page.displayName }),
        text: t('Check out my links!'),
        url: page.url,
      });
      if (!page.isPublished) toast({ title: t('Link shared'), ...draftWarning });
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
      if (!wasDismissed) await copy();
    }
  }

  return { copy: () => void copy(), share: () => void share(), isCopied: copiedAt !== undefined };
}
