import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { OpenAPIObject } from '@nestjs/swagger';

// This file runs from dist/server/backend/src/platform.
const DIST = join(__dirname, '../../../..');

/** What browsers may fetch: the app, fonts and the public page's live script. */
export const ASSETS_DIR = join(DIST, 'assets');

export const readBuiltFile = (path: string) => readFileSync(join(DIST, path), 'utf8');

export const packageVersion = () => (JSON.parse(readBuiltFile('../package.json')) as { version: string }).version;

export const openApiDocument = () => JSON.parse(readFileSync(join(DIST, 'openapi.json'), 'utf8')) as OpenAPIObject;
