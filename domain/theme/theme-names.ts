import { msg } from '../messages/theme.generated';
import type { ThemeId } from './themes';

export const nameOfTheme = (id: ThemeId) => msg.name({ id });
export const describeTheme = (id: ThemeId) => msg.description({ id });
