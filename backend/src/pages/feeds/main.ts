// A feed's reader, in a process of its own: a podcast's ten megabytes take a second to parse.
import { readFileSync } from 'node:fs';
import type { ChildMessage } from '@backend/platform/run-child';
import { decoderFor } from '@backend/platform/text/decoder';
import { declaredCharset } from '../link-lookup/read-metadata';
import { type Document, readDocument } from './read-document';

const [url = '', contentType = ''] = process.argv.slice(2);
const bytes = readFileSync(0);
const text = decoderFor(bytes, declaredCharset(contentType, bytes)).decode(bytes);
process.send?.({ result: readDocument(text, url, Date.now()) } satisfies ChildMessage<Document>);
