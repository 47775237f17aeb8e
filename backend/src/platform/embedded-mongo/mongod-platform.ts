import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

export const PROCESSOR_TOO_OLD =
  'MongoDB cannot run on this processor: it needs AVX on x86, or ARMv8.2 on Arm (a Raspberry Pi 5 has it, a Pi 4 does not). ' +
  "In a virtual machine, pass the host's processor type through. Otherwise set MONGODB_URL to a replica set on another machine.";

interface Machine {
  platform: string;
  arch: string;
  distribution?: string;
}

/** Names the machine if MongoDB publishes nothing that runs on it. */
export function missingBuild({ platform, arch, distribution }: Machine = thisMachine()): string | undefined {
  if (arch !== 'x64' && arch !== 'arm64') return `the ${arch} architecture`;
  if (distribution === 'alpine') return 'Alpine Linux';
  if (arch === 'arm64' && distribution === 'debian') return 'Debian on arm64';
  if (arch === 'arm64' && platform === 'win32') return 'Windows on arm64';
  return ['linux', 'darwin', 'win32'].includes(platform) ? undefined : platform;
}

/** Let glibc register rseq: if mongod's allocator does, it crashes on Linux 6.19 and later (SERVER-121912). */
export function mongodEnvironment(): NodeJS.ProcessEnv {
  const others = (process.env.GLIBC_TUNABLES ?? '')
    .split(':')
    .filter((each) => each && !each.startsWith('glibc.pthread.rseq='));
  return { ...process.env, GLIBC_TUNABLES: [...others, 'glibc.pthread.rseq=1'].join(':') };
}

function thisMachine(): Machine {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return { platform: process.platform, arch: process.arch, distribution: (parseEnv(release) as { ID?: string }).ID };
}
