import type { APIRoute } from 'astro';
import { settings } from 'virtual:anchor/site';
import { catalogue } from '../examples/catalogue';

export const GET: APIRoute = () => Response.json(catalogue(settings).map(({ entry }) => entry));
