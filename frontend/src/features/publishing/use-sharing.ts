import copyToClipboard from 'copy-to-clipboard';
import { useEffect, useState } from 'react';
import type { PageView } from '@domain/api/page';
import { toast, toastFailure, type Toast } from '@frontend/lib/toast/toast';
import { useCan } from '../my-pages/use-my-pages';
import { usePublishing } from './use-publishing';

const COPIED_FOR_MS = 2000;

const COPY_MESSAGES = {
  profile: {
    success: {
      title: 'Profile link copied!',
      description: 'Your public profile link has been copied to the clipboard.',
    },
    failure: ['Copy failed', 'Unable to copy link. Please try again.'],
  },
  builder: {
    success: { title: 'Link copied!', description: 'Your profile URL has been copied to clipboard.' },
    failure: ['Failed to copy', 'Please copy the URL manually.'],
  },
  instagram: {
    success: { title: 'Link copied for Instagram', description: 'Paste this link in your Instagram bio or story.' },
    failure: ['Failed to copy', 'Please copy the URL manually.'],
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
        description: 'Your page is still a draft, so the link will not work until you publish it.',
        action: { label: 'Publish', run: () => setPublished(true) },
      }
    : { description: 'This page is still a draft, so the link will not work until it is published.' };

  async function copy(): Promise<void> {
    const { success, failure } = COPY_MESSAGES[place];
    // The library falls back to a selection where there is no clipboard API, as on plain HTTP.
    if (!(await copyToClipboard(page.url))) return toastFailure(failure[0], failure[1]);
    setCopiedAt(Date.now());
    toast(page.isPublished ? success : { ...success, ...draftWarning });
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ title: `${page.displayName}'s Links`, text: 'Check out my links!', url: page.url });
      if (!page.isPublished) toast({ title: 'Link shared', ...draftWarning });
    } catch (error) {
      const wasDismissed = error instanceof DOMException && error.name === 'AbortError';
      if (!wasDismissed) await copy();
    }
  }

  return { copy: () => void copy(), share: () => void share(), isCopied: copiedAt !== undefined };
}
