import type { APIRoute } from 'astro';
import { settings } from 'virtual:anchor/site';
import { loadReference } from '../reference/load';
import { symbolIndex } from '../search/symbol-index';

export const GET: APIRoute = async () => {
  const reference = await loadReference(settings);
  return Response.json(reference ? symbolIndex(reference) : []);
};
