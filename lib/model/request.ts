import { createQuerySerializer, defaultPathSerializer } from 'openapi-fetch';
import { GateError } from './errors.ts';

/** One entry of a tracker's spec. `effect` is `read` for a GET, and for a POST marked `x-effect: read`. */
export interface Endpoint {
  method: string;
  path: string;
  effect: 'read' | 'write' | 'session';
}

/** A file to send as one multipart field. Its bytes are stored apart, under their hash. */
export interface Upload {
  field: string;
  name: string;
  sha256: string;
  mediaType: string;
}

/** A request as plain data, without credentials: what is frozen, shown and sent. */
export interface ApiRequest {
  endpoint: string;
  method: string;
  /** The spec's template, filled from `params`. */
  path: string;
  params?: Record<string, string | number>;
  query?: Record<string, unknown>;
  body?: unknown;
  form?: Record<string, string>;
  upload?: Upload;
}

type Content<Op, Type extends string> = Op extends { requestBody?: { content: Record<Type, infer Body> } }
  ? unknown extends Body
    ? never
    : Body
  : never;
type Parameter<Op, Place extends string> = Op extends { parameters: Partial<Record<Place, infer Values>> }
  ? NonNullable<Values>
  : never;
type Part<Name extends string, Value> = [Value] extends [never] ? { [N in Name]?: never } : { [N in Name]: Value };

/** What a caller supplies for one of a spec's generated operations. */
export type Call<Op> = Part<'params', Parameter<Op, 'path'>> &
  Partial<Part<'query', Parameter<Op, 'query'>>> &
  Part<'body', Content<Op, 'application/json'>> &
  Part<'form', Content<Op, 'application/x-www-form-urlencoded'>> &
  Part<'upload', [Content<Op, 'multipart/form-data'>] extends [never] ? never : Upload>;

/** The JSON that the spec promises on success. */
export type Answer<Op> = Op extends { responses: infer Responses }
  ? Responses[keyof Responses & (200 | 201)] extends { content: { 'application/json': infer Body } }
    ? Body
    : never
  : never;

/** Makes a tracker's typed request builder from its generated endpoints. */
export function requestsFor<Operations>(endpoints: Record<keyof Operations, Endpoint>) {
  return <Id extends keyof Operations & string>(endpoint: Id, call: Call<Operations[Id]>): ApiRequest => {
    const { method, path } = endpoints[endpoint];
    return { endpoint, method, path, ...(call as Partial<ApiRequest>) };
  };
}

const serialiseQuery = createQuerySerializer();

export function urlOf(baseUrl: string, { path, params = {}, query = {} }: ApiRequest): string {
  // Escaping keeps a value inside its segment, but a URL parser still resolves these.
  const stray = Object.values(params).find((value) => ['', '.', '..'].includes(String(value)));
  if (stray !== undefined) throw new GateError('input', `"${stray}" is not a valid id, key or name.`);
  const search = serialiseQuery(query);
  return `${baseUrl}${defaultPathSerializer(path, params)}${search && `?${search}`}`;
}
