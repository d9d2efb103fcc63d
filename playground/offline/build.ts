/** The `<meta>` in which the playground's page names its build, and the query that asks for its files. */
export const BUILD_KEY = 'anchor-build';

/** Which build of the site this page belongs to. Only the playground knows, and not in `anchor dev`. */
export function pageBuild(): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${BUILD_KEY}"]`)?.content;
}

/** Fetches a file whose name outlasts a redeploy, from this page's own build if that has been kept. */
export async function fetchOfBuild(url: string): Promise<Response> {
  const build = pageBuild();
  const response = await fetch(build ? `${url}?${BUILD_KEY}=${build}` : url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}
