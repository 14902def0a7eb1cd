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
export interface ApiRequest<Id extends string = string> {
  endpoint: Id;
  method: string;
  /** The spec's template, filled from `params`. */
  path: string;
  params?: Record<string, string | number>;
  query?: Record<string, unknown>;
  body?: unknown;
  form?: Record<string, string>;
  upload?: Upload;
}

export interface Reply {
  status: number;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  bytes: Buffer;
}

type Content<Op, Type extends string> = Op extends { requestBody?: { content: Record<Type, infer Body> } }
  ? unknown extends Body
    ? never
    : Body
  : never;
type Parameter<Op, Place extends string> = Op extends { parameters: Partial<Record<Place, infer Values>> }
  ? NonNullable<Values>
  : never;
type Member<Name extends string, Value> = [Value] extends [never] ? { [N in Name]?: never } : { [N in Name]: Value };

/** What a caller supplies for one of a spec's generated operations. */
export type Call<Op> = Member<'params', Parameter<Op, 'path'>> &
  Partial<Member<'query', Parameter<Op, 'query'>>> &
  Member<'body', Content<Op, 'application/json'>> &
  Member<'form', Content<Op, 'application/x-www-form-urlencoded'>> &
  Member<'upload', [Content<Op, 'multipart/form-data'>] extends [never] ? never : Upload>;

/** The JSON that the spec promises on success. */
export type Answer<Op> = Op extends { responses: infer Responses }
  ? Responses[keyof Responses & (200 | 201)] extends { content: { 'application/json': infer Body } }
    ? Body
    : never
  : never;

/** Makes a tracker's typed request builder from its generated endpoints. */
export function requestsFor<Operations>(endpoints: Record<keyof Operations, Endpoint>) {
  return <Id extends keyof Operations & string>(endpoint: Id, call: Call<Operations[Id]>): ApiRequest<Id> => {
    const { method, path } = endpoints[endpoint];
    return { endpoint, method, path, ...(call as Partial<ApiRequest<Id>>) };
  };
}
