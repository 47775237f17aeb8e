import { t } from '@frontend/lib/language';

export const STEPS = [
  { title: t('Sign Up'), text: t('Pick a username. That is your address from now on.') },
  { title: t('Add Links'), text: t('Paste addresses, or add a release, tour dates, a shop or a sign-up form.') },
  { title: t('Share'), text: t('Publish, put the link in your bios, and watch the clicks arrive.') },
];

export const FEATURES = [
  {
    title: t('Links that fill themselves in'),
    text: t('Paste an address, and its title, description and picture follow.'),
  },
  {
    title: t('Auto-sort'),
    text: t('Let the links that people really want rise, and pin the ones that must stay put.'),
  },
  { title: t('Nothing is ever lost'), text: t('See your page as it was at any moment, and bring that version back.') },
  {
    title: t('Live, to the second'),
    text: t('Change a link and every open copy of your page follows. A click shows on your dashboard as it happens.'),
  },
  { title: t('Numbers you can trust'), text: t('Each view and click counts once. Bots and your own visits never do.') },
  {
    title: t('Light on your visitors'),
    text: t(
      'Your page arrives complete, works without JavaScript, and contacts no other company until a player is tapped.',
    ),
  },
];

export const AUDIENCES = [
  { title: t('Content Creators'), text: t('Send every platform to your latest release, and see which one listens.') },
  { title: t('Coaches'), text: t('Put booking, programs and contact details one tap from your profile.') },
  { title: t('Entrepreneurs'), text: t('Give your shop, newsletter and offers one address that never changes.') },
];

export const INSIDE = [
  {
    id: 'link-management',
    title: t('Link Management'),
    text: t('Import from Linktree, then schedule, feature and reorder links, with Undo.'),
  },
  {
    id: 'customization',
    title: t('Customization'),
    text: t('Twelve themes, three headers, seven languages, and your own colors and pictures.'),
  },
  {
    id: 'analytics',
    title: t('Analytics'),
    text: t('Views, clicks, sources, devices and countries, in your own time zone.'),
  },
  {
    id: 'easy-sharing',
    title: t('Easy Sharing'),
    text: t("Copy your link, use your phone's share sheet, or print a QR code."),
  },
  {
    id: 'mcp-integration',
    title: t('MCP Integration'),
    text: t('Manage your page from your own AI client, or from a script.'),
  },
  {
    id: 'always-free',
    title: t('Always Free'),
    text: t('Every feature and every theme, with no paid tier. Linkfold is open source.'),
  },
];
