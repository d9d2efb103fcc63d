import type { APIRoute } from 'astro';
import { settings } from 'virtual:anchor/site';
import { ALL_EXTRAS, buildExportParts } from '../build/export-parts';

/** The licences that an exported game must carry. */
export const GET: APIRoute = async () =>
  Response.json((await buildExportParts(settings.packageRoot, ALL_EXTRAS)).notices);
