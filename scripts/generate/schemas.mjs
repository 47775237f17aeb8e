// JSON Schemas of the source's types and request classes.
import { isDeepStrictEqual } from 'node:util';
import { getMetadataStorage } from 'class-validator';
import {
  createFormatter,
  createParser,
  DEFAULT_CONFIG,
  LiteralType,
  SchemaGenerator,
  UnionType,
} from 'ts-json-schema-generator';
import ts from 'typescript';
import { fromRoot } from '../lib/run.mjs';

/** @typedef {Record<string, any>} Schema */

export function sourceProgram() {
  const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot());
  // Packages' types play no part in the API, and take most of the time to read.
  const rootNames = fileNames.filter((file) => /\.(controller|dto)\.ts$|\/domain\//.test(file));
  return ts.createProgram(rootNames, { ...options, noResolve: true, types: [] });
}

/**
 * Asks the compiler for types such as `keyof typeof THEMES`, which the generator cannot work out from the syntax.
 * @param {ts.TypeChecker} checker
 * @returns {import('ts-json-schema-generator').SubNodeParser}
 */
function choicesParser(checker) {
  /** @param {ts.Node} node */
  function choicesAt(node) {
    const isDerived =
      node.pos >= 0 && (ts.isTypeOperatorNode(node) || ts.isIndexedAccessTypeNode(node) || ts.isUnionTypeNode(node));
    const type = isDerived ? checker.getTypeFromTypeNode(node) : undefined;
    return type?.isUnion() && type.types.every((each) => each.isStringLiteral()) ? type.types : [];
  }
  return {
    supportsNode: (node) => choicesAt(node).length > 0,
    createType: (node) =>
      new UnionType(
        choicesAt(node)
          .map(({ value }) => value)
          .sort()
          .map((value) => new LiteralType(value)),
      ),
  };
}

export class Schemas {
  /** @type {Record<string, Schema>} Every named type that has been met. */
  named = {};

  /** @param {ts.Program} program */
  constructor(program) {
    // Answers may gain fields, so no schema forbids others.
    const config = { ...DEFAULT_CONFIG, additionalProperties: true, encodeRefs: false };
    const parser = createParser(program, config, (chain) =>
      chain.addNodeParser(choicesParser(program.getTypeChecker())),
    );
    this.generator = new SchemaGenerator(program, parser, createFormatter(config), config);
  }

  /**
   * @param {ts.Node | string} type A node, or an exported name.
   * @returns {Schema}
   */
  of(type) {
    if (typeof type !== 'string' && ts.isArrayTypeNode(type))
      return { type: 'array', items: this.of(type.elementType) };
    const { generator } = this;
    const generated = typeof type === 'string' ? generator.createSchema(type) : generator.createSchemaFromNodes([type]);
    const { $schema, definitions, ...schema } = JSON.parse(JSON.stringify(generated), (key, value) =>
      key === '$ref' ? `#/components/schemas/${componentName(value.replace('#/definitions/', ''))}` : value,
    );
    // The generator makes up a name for a type that has none.
    const madeUp = Object.keys(definitions).find((name) => name.startsWith('def-'));
    for (const [name, definition] of Object.entries(definitions).filter(([name]) => name !== madeUp)) {
      const known = this.named[componentName(name)];
      if (known && !isDeepStrictEqual(Object.keys(known.properties ?? {}), Object.keys(definition.properties ?? {})))
        throw new Error(`Two types in the API are named ${name}`);
      this.named[componentName(name)] ??= definition;
    }
    return madeUp ? definitions[madeUp] : schema;
  }

  /**
   * Adds the bounds that a request class's decorators set.
   * @param {Function} request
   */
  addRulesOf(request) {
    const rules = getMetadataStorage().getTargetValidationMetadatas(request, '', false, false);
    for (const { name, propertyName, constraints: [limit] = [] } of rules) {
      const property = this.named[request.name]?.properties[propertyName] ?? {};
      if (name === 'min') property.minimum = limit;
      if (name === 'max') property.maximum = limit;
    }
  }
}

/**
 * `Listing<PageRow>` becomes `ListingOfPageRow`.
 * @param {string} name
 */
const componentName = (name) => name.replace(/<(.)/g, (_, first) => `Of${first.toUpperCase()}`).replace(/\W/g, '');
