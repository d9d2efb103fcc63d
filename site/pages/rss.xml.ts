import type { APIRoute } from 'astro';
import { settings } from 'virtual:anchor/site';
import { listLogs } from '../logs/catalogue';
import { feedXml } from '../social/feed';

export const GET: APIRoute = () =>
  new Response(feedXml(settings, listLogs(settings.logs)), {
    headers: { 'content-type': 'application/xml' },
  });
