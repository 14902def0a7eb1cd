// What the MCP SDK builds at every start, and this server never uses.
import type { Plugin } from 'rolldown';

/** A JSON Schema validator, for the answers to questions that a server asks its user. We ask none. */
const withoutAjv: Plugin = {
  name: 'without-ajv',
  load: {
    filter: { id: /sdk.dist.esm.validation.ajv-provider\.js$/ },
    handler: () => 'export class AjvJsonSchemaValidator {}',
  },
};

/** A schema for each message of the protocol. Marked as free of effects, those that nothing names are left out. */
const onlyUsedSchemas: Plugin = {
  name: 'only-used-schemas',
  transform: {
    filter: { id: /sdk.dist.esm.types\.js$/ },
    handler(code) {
      return this.parse(code)
        .body.flatMap((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node) ?? [])
        .flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []))
        .flatMap(({ id, init }) => (id.type === 'Identifier' && id.name.endsWith('Schema') ? (init ?? []) : []))
        .reduceRight(
          (text, { start, end }) =>
            `${text.slice(0, start)}/* @__PURE__ */ (() => ${text.slice(start, end)})()${text.slice(end)}`,
          code,
        );
    },
  },
};

export const leanSdk = [withoutAjv, onlyUsedSchemas];
