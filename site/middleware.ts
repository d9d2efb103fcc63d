import type { MiddlewareHandler } from 'astro';
import { pageChannel } from './build/page-channel';

export const onRequest: MiddlewareHandler = ({ routePattern }, next) => {
  pageChannel.publish(routePattern);
  return next();
};
