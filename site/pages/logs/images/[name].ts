import { readFileSync } from 'node:fs';
import type { APIRoute, GetStaticPathsItem } from 'astro';
import { settings } from 'virtual:anchor/site';
import { imageType } from '../../../build/pictures';
import { shownImages } from '../../../logs/render-images';

export async function getStaticPaths(): Promise<GetStaticPathsItem[]> {
  const images = [...(await shownImages(settings))];
  return images.map(([name, path]) => ({ params: { name }, props: { path } }));
}

export const GET: APIRoute<{ path: string }> = ({ props: { path } }) =>
  new Response(new Uint8Array(readFileSync(path)), {
    headers: { 'content-type': imageType(path)! },
  });
