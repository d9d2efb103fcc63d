import { readFileSync } from 'node:fs';
import type { APIRoute, GetStaticPaths, GetStaticPathsItem } from 'astro';
import { settings } from 'virtual:anchor/site';
import { listGames } from '../../build/games';
import { imageType, pictureFile, type Pictured, type PictureKind } from '../../build/pictures';
import { listExamples } from '../../examples/gallery';
import { listLogs } from '../../logs/catalogue';

export const getStaticPaths: GetStaticPaths = () => {
  const routes = (kind: PictureKind, items: Pictured[]): GetStaticPathsItem[] =>
    items
      .filter(({ picture }) => picture)
      .map((item) => ({
        params: { file: pictureFile(kind, item) },
        props: { path: item.picture },
      }));
  return [
    ...routes('logs', listLogs(settings.logs, settings)),
    ...routes('games', listGames(settings.content)),
    ...routes('examples', listExamples(settings.content)),
  ];
};

export const GET: APIRoute<{ path: string }> = ({ props: { path } }) =>
  new Response(new Uint8Array(readFileSync(path)), {
    headers: { 'content-type': imageType(path)! },
  });
