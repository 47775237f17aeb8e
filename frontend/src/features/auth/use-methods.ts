import { endpoints } from '@frontend/lib/endpoints';

/** Undefined until it is known, in which time the screens offer only a password. */
export const useMethods = () => endpoints.useAuthMethodsQuery().data;
