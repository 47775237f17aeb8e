const NAMES = {
  url: /^(link ?|target ?|destination ?|web ?)?(url|link|href|address|destination|website)s?$/,
  title: /^(link ?|button ?)?(title|name|label|text)$/,
  description: /^(link ?)?(description|desc|subtitle|notes?)$/,
  isActive: /^(is ?)?(active|visible|enabled)$/,
  isHidden: /^(is ?)?hidden$/,
};

export type Column = keyof typeof NAMES;

export function columnNamed(cell: string): Column | undefined {
  const name = cell
    .toLowerCase()
    .replace(/[\s_*:-]+/g, ' ')
    .trim();
  return (Object.keys(NAMES) as Column[]).find((column) => NAMES[column].test(name));
}
