// Loads the game and shows what it has to say. Any text may come from the
// address, so it reaches the page only through textContent.
"use strict";

const element = (id) => document.getElementById(id);

// The game calls these, and adds status() and warn().
window.knifeRunner = {
  begin() {
    element("cover").hidden = true;
    adaptBrowser(document.querySelector("body > canvas"));
  },
  // The ending is the link's own query and fragment, with their mistakes corrected or left out.
  refuse(reason, ending) {
    const [query, hash = ""] = ending.split("#");
    const link = Object.assign(new URL(location), { search: query, hash });
    const offer = query ? `Play with ${query.replaceAll("&", ", ")}` : "Play without its settings";
    showTrouble("This link has a mistake", reason.replaceAll("\n", "\n\n"), offer, link);
  },
  fail(reason) {
    showTrouble("The game stopped", reason, "Start again");
  },
};

// A browser does not load the page again for a link that differs only in its level or its run.
addEventListener("hashchange", () => /^#(map|beat)=/.test(location.hash) && location.reload());

// The first trouble is the cause of any other, so it stays.
function showTrouble(heading, detail, fix = "", address = location.href.split("#")[0]) {
  if (!element("trouble").hidden) return;
  document.querySelector("body > canvas")?.remove();
  element("heading").textContent = heading;
  element("detail").textContent = detail;
  Object.assign(element("fix"), { textContent: fix, href: address, hidden: !fix });
  element("loading").hidden = true;
  element("trouble").hidden = element("cover").hidden = false;
  if (document.hasFocus()) element("fix").focus({ preventScroll: true });
}

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

// Returns the game's bytes, trusting none of the host's headers. The file is gzipped,
// but a host that calls that its Content-Encoding has had the browser unpack it.
async function download(response, bar) {
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${response.url}`);
  const [peek, body] = response.body.tee();
  const reader = peek.getReader();
  const gzipMagic = 0x1f;
  const packed = (await reader.read()).value?.[0] === gzipMagic;
  reader.cancel().catch(() => {}); // the other branch reports a broken download

  const counter = new TransformStream({
    transform(chunk, next) {
      bar.value += chunk.length;
      element("percent").textContent = `Loading ${Math.floor(100 * bar.position)}%`;
      next.enqueue(chunk);
    },
  });
  const plain = packed ? body.pipeThrough(new DecompressionStream("gzip")) : body;
  return new Response(plain.pipeThrough(counter)).arrayBuffer();
}

// A browser has no workers for a page that came by plain HTTP, and a host's frame may forbid them.
async function keepForOffline() {
  await navigator.serviceWorker.register("worker.js");
}

async function keptBy() {
  return navigator.serviceWorker.controller;
}

// A page that the worker has kept asks the host for a newer build, and reports whether one has
// been verified and has taken its place. A host that fails, or is slow, counts as having none.
async function hasNewerBuild(workers, ours) {
  const answerMilliseconds = 3000;
  const downloadMilliseconds = 30000;
  const within = (milliseconds, promise) => Promise.race([promise, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
  const registration = await workers.ready;
  await within(answerMilliseconds, registration.update().catch(() => {}));
  const next = registration.installing ?? registration.waiting;
  if (next) {
    element("percent").textContent = "Fetching a new version";
    const settled = () => ["activated", "redundant"].includes(next.state);
    await within(downloadMilliseconds, new Promise((resolve) => (next.onstatechange = () => settled() && resolve())));
  }
  return registration.active !== ours;
}

async function start() {
  if (location.protocol === "file:") {
    return showTrouble("This page needs a web server", "A browser will not load the game from the disk. Put this folder on any web host.");
  }
  if (!window.WebAssembly || !window.DecompressionStream) {
    return showTrouble("This browser cannot run the game", "It needs WebAssembly and a browser from 2023 or later.");
  }
  // Trying WebGL takes a while, in which the game can be on its way.
  const request = new AbortController();
  const answer = fetch(element("progress").dataset.src, { signal: request.signal });
  answer.catch(() => {}); // The download reports a failure.
  if (!hasWebGL()) {
    request.abort();
    return showTrouble("WebGL is missing", "Knife Runner draws with WebGL 2, which this browser lacks or has turned off. " +
      "Turn on graphics acceleration in its settings, or try another browser.");
  }
  element("loading").hidden = false;
  const keeper = await keptBy().catch(() => null);
  // The download comes first, as a newer build deletes this one.
  const game = await download(await answer, element("progress"));
  if (keeper && (await hasNewerBuild(navigator.serviceWorker, keeper))) {
    return location.reload();
  }
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(game, go.importObject);
  // Only now, so that the worker finds the download in the browser's cache.
  keepForOffline().catch((error) => console.warn(`The game will need the network: ${error.message}`));
  await go.run(instance);
  knifeRunner.fail("The browser's console may say why.");
}

start().catch((error) => showTrouble("The game did not load", error.message, "Try again"));
