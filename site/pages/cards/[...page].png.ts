import type { APIRoute, GetStaticPaths, GetStaticPathsItem } from 'astro';
import { settings } from 'virtual:anchor/site';
import { featuredGame, listGames } from '../../build/games';
import { listLogs } from '../../logs/catalogue';
import { formatDate } from '../../logs/dates';
import { cardPng, type Card } from '../../social/card';

export const getStaticPaths: GetStaticPaths = () => {
  const route = (page: string, card: Card): GetStaticPathsItem => ({
    params: { page },
    props: { card },
  });
  const site = settings.title;
  return [
    route('site', {
      kicker: settings.headline === site ? '' : site,
      title: settings.headline,
      picture: featuredGame(settings)?.picture,
    }),
    ...listGames(settings.content).map(({ slug, project: { title }, picture }) =>
      route(`games/${slug}`, { kicker: site, title, picture }),
    ),
    ...listLogs(settings.logs).map(({ slug, title, date, picture }) =>
      route(`logs/${slug}`, {
        kicker: date ? `${site} · ${formatDate(date)}` : site,
        title,
        picture,
      }),
    ),
  ];
};

export const GET: APIRoute<{ card: Card }> = async ({ props }) =>
  new Response(await cardPng(props.card), { headers: { 'content-type': 'image/png' } });
