import type { APIRoute, GetStaticPaths } from 'astro';
import { settings } from 'virtual:anchor/site';
import { encodeLink } from '../../../playground/project/link';
import type { Project } from '../../../playground/project/project';
import { catalogue } from '../../examples/catalogue';

export const getStaticPaths: GetStaticPaths = () =>
  catalogue(settings).map(({ entry, project }) => ({
    params: { id: entry.id },
    props: { project },
  }));

export const GET: APIRoute<{ project: Project }> = ({ props }) =>
  new Response(encodeLink(props.project));
