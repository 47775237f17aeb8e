// Swagger lists the routes, from the controllers' decorators. Their summaries and shapes come from the source.
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import { getMetadataStorage } from 'class-validator';
import ts from 'typescript';
import { built } from '../lib/built.mjs';
import { describeBlocks } from './block-schemas.mjs';
import { Schemas, sourceProgram } from './schemas.mjs';

/** @typedef {import('./schemas.mjs').Schema} Schema */

const DESCRIPTION =
  'Sign in with `POST /api/auth/login`, and send the access token as a bearer token. An API key from MCP Settings works in its place, on its own page, except for the team and the keys. With several pages, name one in the `Linkfold-Page` header. To make a change safe to repeat, give it a UUID of its own in the `Idempotency-Key` header.';

/** @param {Schema} schema */
const json = (schema) => ({ 'application/json': { schema } });

/** @returns {Promise<Schema>} */
export async function openApiDocument() {
  const document = await routes();
  const program = sourceProgram();
  const [schemas, handlers] = [new Schemas(program), handlersIn(program)];
  for (const operation of operationsOf(document)) describe(operation, handlers[operation.operationId], schemas);
  for (const [, name = ''] of JSON.stringify(document.paths).matchAll(/"#\/components\/schemas\/(\w+)"/g))
    if (!schemas.named[name]) schemas.of(name);
  describeBlocks(schemas.named);
  document.components.schemas = Object.fromEntries(Object.entries(schemas.named).sort());
  return { 'x-generated': 'By "npm run generate". Do not edit.', ...document };
}

/** @param {Schema} document */
export const operationsOf = (document) => Object.values(document.paths).flatMap((path) => Object.values(path));

/** @returns {Promise<Schema>} */
async function routes() {
  const root = built('backend/src/server/app.module.js').AppModule.of({
    settings: {},
    logger: {},
    db: {},
    log: {},
    secrets: {},
  });
  const app = await NestFactory.create(root, new FastifyAdapter(), { preview: true, logger: ['error'] });
  const config = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Linkfold API')
    .setDescription(DESCRIPTION)
    .addBearerAuth()
    .addGlobalResponse({
      status: 'default',
      description: 'An error',
      schema: { $ref: '#/components/schemas/ApiError' },
    })
    .build();
  return SwaggerModule.createDocument(app, config);
}

/**
 * Each controller's methods, by operation id.
 * @param {ts.Program} program
 */
function handlersIn(program) {
  const classes = program.getSourceFiles().flatMap(({ statements }) => statements.filter(ts.isClassDeclaration));
  return Object.fromEntries(
    classes.flatMap(({ name, members }) =>
      members.filter(ts.isMethodDeclaration).map((method) => {
        const [, ownId] = /operationId: '(\w+)'/.exec(method.getText()) ?? [];
        return [ownId ?? `${name?.text}_${method.name.getText()}`, method];
      }),
    ),
  );
}

/**
 * @param {Schema} operation
 * @param {ts.MethodDeclaration | undefined} handler
 * @param {Schemas} schemas
 */
function describe(operation, handler, schemas) {
  if (!handler?.type) throw new Error(`${operation.operationId} needs a return type`);
  operation.summary = ts.getJSDocCommentsAndTags(handler)[0]?.comment;
  const [body, query] = ['@Body()', '@Query()'].map(
    (decorator) => handler.parameters.find((parameter) => parameter.getText().startsWith(decorator))?.type,
  );

  if (body) {
    const { schema, request } = requestIn(body, schemas);
    const types = Object.keys(operation.requestBody?.content ?? json({}));
    const required = !(request && built('backend/src/platform/http/validation.js').mayBeEmpty(request));
    operation.requestBody = { required, content: Object.fromEntries(types.map((type) => [type, { schema }])) };
  }
  if (query) {
    requestIn(query, schemas);
    const { properties, required = [] } = schemas.named[query.getText()] ?? {};
    for (const [name, { description, ...schema }] of Object.entries(properties))
      operation.parameters.push({ name, in: 'query', required: required.includes(name), description, schema });
  }

  const returned = handler.type;
  const answer =
    (ts.isTypeReferenceNode(returned) && returned.typeName.getText() === 'Promise' && returned.typeArguments?.[0]) ||
    returned;
  const success = Object.values(operation.responses)[0];
  if (!/^(void|StreamableFile)$/.test(answer.getText())) success.content ??= json(schemas.of(answer));
}

/**
 * @param {ts.TypeNode} type
 * @param {Schemas} schemas
 */
function requestIn(type, schemas) {
  const schema = schemas.of(type);
  /** @type {Map<Function, unknown>} */
  const validated = Reflect.get(getMetadataStorage(), 'validationMetadatas');
  const request = [...validated.keys()].find(({ name }) => name === type.getText());
  if (request) schemas.addRulesOf(request);
  return { schema, request };
}
