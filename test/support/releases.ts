import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FIXTURES = join(__dirname, '../fixtures');

export const RELEASES = readdirSync(FIXTURES).filter((name) => name.startsWith('release-'));

export const releasedIn = (release, file) => JSON.parse(readFileSync(join(FIXTURES, release, file), 'utf8'));
