import type { DeviceView } from '../../../../domain/api/security';

export class DeviceBody implements DeviceView {
  id!: string;
  /** Like "Safari on iOS". */
  name!: string;
  isCurrent!: boolean;
  lastActiveAt!: string;
}
