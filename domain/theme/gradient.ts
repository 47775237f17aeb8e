import type { Gradient } from './settings';

export function gradientCss({ type, direction, colors }: Gradient): string {
  return `${type}-gradient(${type === 'linear' ? `${direction}deg` : 'circle at 50% 20%'},${colors.join(',')})`;
}
