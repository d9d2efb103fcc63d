import type { Plugin } from 'vite';

const FILE_ROUTE = /^\/(?:logs\/images|pictures|catalogue)\/[^?]+\.\w+(?=\?|$)/;

/** Astro's dev server wants a slash after every route that has a parameter, even a file's. */
export function fileRoutes(): Plugin {
  return {
    name: 'anchor:file-routes',
    configureServer({ middlewares }) {
      middlewares.use((request, _response, next) => {
        request.url = request.url?.replace(FILE_ROUTE, '$&/');
        next();
      });
    },
  };
}
