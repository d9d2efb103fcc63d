import { fromUint8Array } from 'js-base64';
import type { ExtraName } from '../runtime/extras';
import { ICONS } from '../player/icons';
import { EXPORT_MARK } from '../project/folder';
import { orderedJson } from '../project/ordered-json';
import type { Project } from '../project/project';
import { POLICY } from '../sandbox/frame-document';
import { escapeMarkup } from '../sharing/escape';
import type { ExportParts } from './parts';

const STYLE = `
html, body, anchor-player, iframe, #start { position: fixed; inset: 0; width: 100%; height: 100%; margin: 0; border: 0; }
body { overflow: hidden; background: #111; color: #dedede; font: 14px/1.5 ui-monospace, monospace; }
button { padding: 12px; border: 0; background: #111c; color: #ffb833; font: inherit; cursor: pointer; }
:focus-visible { outline: 2px solid #ffb833; outline-offset: -2px; }
svg { display: block; width: 12px; height: 12px; fill: currentColor; shape-rendering: crispEdges; }
h1 { position: fixed; clip-path: inset(50%); }
#start { font-size: 24px; }
#invitation { position: fixed; bottom: 16px; left: 50%; margin: 0; padding: 6px 12px; translate: -50%; background: #111c; color: #ffb833; white-space: nowrap; pointer-events: none; }
#buttons { position: fixed; top: 0; right: 0; display: flex; opacity: 0; }
@media (pointer: coarse) { #buttons { opacity: 0.4; } }
#buttons:has(:focus-visible) { opacity: 1; }
@media (hover) { #buttons:hover { opacity: 1; } }
#problem, noscript { position: fixed; inset: auto 0 0; max-height: 70%; margin: 0; padding: 16px; overflow: auto; border-top: 2px solid #d84654; background: #241214; color: #fff; white-space: pre-wrap; }`;

/** A game as one page that asks nothing of the network. The same parts give the same text. */
export function exportHtml({ page, notices, box2d, ...rest }: ExportParts): string {
  const data = {
    ...rest,
    project: withAttractMode(rest.project),
    box2d: new Uint8Array(box2d),
  };
  // With no "<" in it, nothing in a project can end the element or open a comment.
  const json = orderedJson(data, fromUint8Array).replaceAll('<', '\\u003c');
  const { title, about } = rest.project;
  return `${EXPORT_MARK}
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<meta name="description" content="${escapeMarkup(about?.description ?? '')}">
<link rel="icon" href="data:,">
<style>${STYLE}
</style>
<main>
<h1>${escapeMarkup(title)}</h1>
<anchor-player></anchor-player>
<p id="invitation" hidden></p>
<button id="start" hidden></button>
<div id="buttons">${iconButton('pause', 'Pause')}${iconButton('fullscreen', 'Fullscreen')}</div>
<p id="problem" role="alert" hidden></p>
<noscript>This game needs JavaScript.</noscript>
</main>
<script id="game" type="application/json">${json}</script>
<script>${page}</script>
<!--
${noticeText(notices, Object.keys(rest.extras) as ExtraName[]).replace(/--(!?)>/g, '--$1 >')}
-->
</html>
`;
}

/** A game that opened paused in the middle of someone's run would look broken. */
function withAttractMode({ replay, ...project }: Project): Project {
  return { ...project, replay: replay && { ...replay, moment: undefined } };
}

function iconButton(name: keyof typeof ICONS, label: string): string {
  const icon = `<svg viewBox="0 0 12 12" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  return `<button id="${name}" title="${label}" aria-label="${label}">${icon}</button>`;
}

function noticeText(notices: ExportParts['notices'], extras: ExtraName[]): string {
  const covered = new Map<string, Set<string>>();
  for (const part of ['core', ...extras] as const) {
    for (const [text, names] of Object.entries(notices[part])) {
      covered.set(text, new Set([...(covered.get(text) ?? []), ...names]));
    }
  }
  return [
    "The game is its author's. This file also carries the following, under their own licences.",
    ...[...covered].map(([text, names]) => `==== ${[...names].join(', ')}\n\n${text}`),
  ].join('\n\n');
}
