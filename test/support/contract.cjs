// Checks real answers against the OpenAPI document. It is loaded once for each worker, as compiling takes time.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { default: Ajv } = require('ajv/dist/2020');

// The document lets answers gain fields. Here, one that it leaves out is a fault.
const closed = (_key, node) =>
  node?.type === 'object' && node.properties ? { additionalProperties: false, ...node } : node;
const document = JSON.parse(readFileSync(join(__dirname, '../../backend/openapi.generated.json'), 'utf8'), closed);

const ajv = new Ajv({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } });
ajv.addSchema({ components: document.components }, 'api');
const validators = new Map();

/** Fixed paths come before those with a parameter, as in the router. */
const routes = Object.entries(document.paths)
  .map(([path, methods]) => ({ path, methods, pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}/?(\\?|$)`) }))
  .sort((a, b) => a.path.includes('{') - b.path.includes('{'));

function validatorFor(schema) {
  const text = JSON.stringify(schema).replaceAll('"#/', '"api#/');
  if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
  return validators.get(text);
}

/** What is untrue of the document in this answer, if anything. `json` is undefined for any other kind of body. */
exports.departureIn = (method, url, { status, json }) => {
  const name = method.toLowerCase();
  const operation = routes.find(({ pattern, methods }) => methods[name] && pattern.test(url))?.methods[name];
  if (!operation) return undefined;
  const response = operation.responses[status] ?? (status >= 400 && operation.responses.default);
  if (!response) return `its status ${status} is not listed`;
  const schema = response.content?.['application/json']?.schema;
  if (json === undefined) return undefined;
  if (!schema) return 'its body is not described';
  const validate = validatorFor(schema);
  if (validate(json)) return undefined;
  const errors = validate.errors.map(
    ({ instancePath, message, params }) => `${instancePath} ${message} ${params.additionalProperty ?? ''}`,
  );
  return [...new Set(errors)].join('; ');
};
