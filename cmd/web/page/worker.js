{ // This block makes a copy that is cut short a syntax error, which no browser installs.
  // The worker keeps one whole build of the game, and answers from that alone. The page
  // asks for a newer one, which takes its place only once every file has been verified.

  // The release command fills these in. A browser installs a worker whose text has changed.
  const stamp = "{{.Stamp}}";
  const hashes = new Map(Object.entries({{.Hashes}}));

  const page = "index.html";
  // Caches belong to the whole host, which may have other games and other copies of this one.
  const family = `knife-runner ${registration.scope} `;
  const cacheName = family + stamp;

  // In the middle of an upload, a host has files of two builds, and some that are cut short.
  const download = async ([name, integrity]) => {
    const response = await fetch(`${name}?${stamp}`, { cache: "no-cache", integrity });
    // A response that came by a redirect could not answer for a page.
    return [name, new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } })];
  };

  // A failure leaves the last build in use, and the next visit tries again.
  const keepBuild = async () => {
    const copies = await Promise.all([...hashes].map(download));
    const cache = await caches.open(cacheName);
    await Promise.all(copies.map(([name, copy]) => cache.put(name, copy)));
  };

  const dropOtherBuilds = async () => {
    const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
    await Promise.all(others.map((name) => caches.delete(name)));
  };

  addEventListener("install", (event) => event.waitUntil(keepBuild().then(() => skipWaiting())));
  addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
  addEventListener("fetch", (event) => {
    const { request } = event;
    const [path, query] = request.url.split("#")[0].split("?");
    const name = path.replace(registration.scope, "") || page;
    if (request.method === "GET" && hashes.has(name) && (request.mode === "navigate" || query === stamp)) {
      event.respondWith(caches.match(name, { cacheName }).then((copy) => copy ?? fetch(request)));
    }
  });
}
