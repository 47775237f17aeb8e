export const STEPS = [
  { title: 'Sign Up', text: 'Pick a username. That is your address from now on.' },
  { title: 'Add Links', text: 'Paste addresses, or add a release, tour dates, a shop or a sign-up form.' },
  { title: 'Share', text: 'Publish, put the link in your bios, and watch the clicks arrive.' },
];

export const FEATURES = [
  { title: 'Links that fill themselves in', text: 'Paste an address, and its title, description and picture follow.' },
  { title: 'Auto-sort', text: 'Let the links that people really want rise, and pin the ones that must stay put.' },
  { title: 'Nothing is ever lost', text: 'See your page as it was at any moment, and bring that version back.' },
  {
    title: 'Live, to the second',
    text: 'Change a link and every open copy of your page follows. A click shows on your dashboard as it happens.',
  },
  { title: 'Numbers you can trust', text: 'Each view and click counts once. Bots and your own visits never do.' },
  {
    title: 'Light on your visitors',
    text: 'Your page arrives complete, works without JavaScript, and contacts no other company until a player is tapped.',
  },
];

export const AUDIENCES = [
  { title: 'Content Creators', text: 'Send every platform to your latest release, and see which one listens.' },
  { title: 'Coaches', text: 'Put booking, programs and contact details one tap from your profile.' },
  { title: 'Entrepreneurs', text: 'Give your shop, newsletter and offers one address that never changes.' },
];

export const INSIDE = [
  {
    id: 'link-management',
    title: 'Link Management',
    text: 'Import from Linktree, then schedule, feature and reorder links, with Undo.',
  },
  {
    id: 'customization',
    title: 'Customization',
    text: 'Twelve themes, three headers, seven languages, and your own colors and pictures.',
  },
  {
    id: 'analytics',
    title: 'Analytics',
    text: 'Views, clicks, sources, devices and countries, in your own time zone.',
  },
  {
    id: 'easy-sharing',
    title: 'Easy Sharing',
    text: "Copy your link, use your phone's share sheet, or print a QR code.",
  },
  {
    id: 'mcp-integration',
    title: 'MCP Integration',
    text: 'Manage your page from your own AI client, or from a script.',
  },
  {
    id: 'always-free',
    title: 'Always Free',
    text: 'Every feature and every theme, with no paid tier. Linkfold is open source.',
  },
];
