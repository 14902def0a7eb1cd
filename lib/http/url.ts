import { createQuerySerializer, defaultPathSerializer } from 'openapi-fetch';
import { GateError } from '../model/errors.ts';
import type { ApiRequest } from '../model/request.ts';
import { note } from './messages.ts';

const serialiseQuery = createQuerySerializer();

export function urlOf(baseUrl: string, { path, params = {}, query = {} }: ApiRequest): string {
  // Escaping keeps a value inside its segment, but a URL parser still resolves these.
  const stray = Object.values(params).find((value) => ['', '.', '..'].includes(String(value)));
  if (stray !== undefined) throw new GateError('input', note('http.strayParameter', { value: stray }));
  const search = serialiseQuery(query);
  return `${baseUrl}${defaultPathSerializer(path, params)}${search && `?${search}`}`;
}
