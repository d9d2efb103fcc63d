import { readFileSync } from 'node:fs';
import type { APIRoute, GetStaticPaths } from 'astro';
import { settings } from 'virtual:anchor/site';
import { listExamples } from '../../examples/gallery';

export const getStaticPaths: GetStaticPaths = () =>
  listExamples(settings.content).flatMap(({ slug, picture }) =>
    picture ? { params: { name: slug }, props: { picture } } : [],
  );

export const GET: APIRoute<{ picture: string }> = ({ props }) =>
  new Response(new Uint8Array(readFileSync(props.picture)), {
    headers: { 'content-type': 'image/png' },
  });
