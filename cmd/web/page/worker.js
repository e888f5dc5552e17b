// Keeps one whole build of the game, to be played with no network. The page itself
// comes from the host whenever that answers, so a new build is played at once.
"use strict";

// The release command fills these in. A browser installs a worker whose text has changed.
const stamp = "{{.Stamp}}";
const files = "{{.Files}}".split(" ");
const gameHashes = "{{.GameHashes}}";

const page = "index.html";
const game = "game.wasm.gz";
const patienceMilliseconds = 3000;
// Caches belong to the whole host, which may have other games and other copies of this one.
const family = `knife-runner ${registration.scope} `;
const cacheName = family + stamp;

addEventListener("install", (event) => event.waitUntil(keepBuild().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const [path, query] = request.url.split("#")[0].split("?");
  const name = path.replace(registration.scope, "") || page;
  if (request.method !== "GET" || !files.includes(name)) return;
  if (request.mode === "navigate") {
    event.respondWith(freshOrKept(request, name));
  } else if (query === stamp) {
    event.respondWith(kept(name).then((copy) => copy ?? fetch(request)));
  }
});

// A failure leaves the last build in use, and the next visit tries again.
async function keepBuild() {
  const copies = await Promise.all(files.map(download));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((name, i) => cache.put(name, copies[i])));
}

// In the middle of an upload, a host has files of two builds.
async function download(name) {
  const response = await fetch(`${name}?${stamp}`, { cache: "no-cache", integrity: name === game ? gameHashes : "" });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${response.url}`);
  const body = await response.blob();
  if (name === page && !(await body.text()).includes(stamp)) throw new Error(`${page} is from another build`);
  // A response that came by a redirect could not answer for a page.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

function kept(name) {
  return caches.match(name, { cacheName });
}

// A host that is failing, or is too slow to wait for, counts as no network.
async function freshOrKept(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds));
  const answer = await Promise.race([fresh, late]).catch(() => {});
  return answer?.status < 500 ? answer : (await kept(name)) ?? fresh;
}
