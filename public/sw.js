// The service worker: after one visit, the menu and the games open with no network.
//
// Pages come from the network when it answers, so a new build takes over at the next page load and
// never in a page that is open. A page names only its own build's files, so builds cannot mix.

/** The server puts `self.offlineCopy` at the top of this file.
 * @typedef {{ pages: string[], files: string[] }} Part
 * @typedef {{ offlineCopy: { build: string, site: Part, games: Part[] } }} WithCopy */
const worker = /** @type {ServiceWorkerGlobalScope & WithCopy} */ (/** @type {unknown} */ (self));
const { build, site, games } = worker.offlineCopy;

const PAGES = [site, ...games].flatMap((part) => part.pages);
const LANGUAGES = ["en", "ko"];
const BUILD_CACHE = "tablegame-build-";
const LANGUAGE_CACHE = "tablegame-language";
/** How long bad Wi-Fi may keep a page waiting before the cached one is shown. */
const TIMEOUT_MS = 2500;
/** What a proxy answers when the server behind it is down. */
const PROXY_FAILURES = [502, 504];

worker.addEventListener("install", (event) => {
  const giveUp = async (/** @type {unknown} */ error) => {
    // Left behind, it would later be taken for the build before.
    await caches.delete(BUILD_CACHE + build);
    throw error;
  };
  keepOutOfApi(event);
  event.waitUntil(cacheThisBuild().then(() => worker.skipWaiting(), giveUp));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldBuilds().then(() => worker.clients.claim()));
});

// Pages say which language is chosen, since a worker cannot read the cookie.
worker.addEventListener("message", (event) => {
  const language = new Response(String(event.data));
  event.waitUntil(caches.open(LANGUAGE_CACHE).then((cache) => cache.put("/", language)));
  event.waitUntil(cacheMissingGames());
});

worker.addEventListener("fetch", (event) => {
  const { pathname, searchParams } = new URL(event.request.url);
  const page = pathname.replace(/(.)\/$/, "$1");
  if (pathname.startsWith("/b/") || pathname === "/manifest.webmanifest") {
    event.respondWith(file(event.request));
  } else if (event.request.mode === "navigate" && PAGES.includes(page)) {
    event.respondWith(freshOrCached(event.request, page, searchParams.get("lang")));
  } else if (event.request.mode === "navigate" && isServersPage(event.request, pathname)) {
    event.respondWith(freshOrExcuse(event.request, searchParams.get("lang")));
  }
});

/**
 * In Chromium, a request that wakes this worker just as the next one takes over can make that one
 * wait for minutes, and pages call the API every few seconds. Not every browser has `addRoutes`.
 * @param {ExtendableEvent & { addRoutes?: (route: object) => Promise<void> }} event
 */
function keepOutOfApi(event) {
  void event.addRoutes?.({ condition: { urlPattern: "/api/*" }, source: "network" });
}

/** If the site's own part fails, the worker before this one stays in charge. */
async function cacheThisBuild() {
  const cache = await caches.open(BUILD_CACHE + build);
  await cache.add("/manifest.webmanifest");
  await cachePart(site);
  await cacheMissingGames();
}

/** A game that fails costs only its own copy, and is tried again at the next page load. */
async function cacheMissingGames() {
  for (const game of await missingGames()) await cachePart(game).catch(() => undefined);
}

async function missingGames() {
  const cache = await caches.open(BUILD_CACHE + build);
  const cached = (await cache.keys()).map(({ url }) => url.slice(location.origin.length));
  return games.filter((game) => !pageUrls(game).every((url) => cached.includes(url)));
}

/** @param {Part} part */
function pageUrls(part) {
  return part.pages.flatMap((page) => LANGUAGES.map((language) => `${page}?lang=${language}`));
}

/**
 * The pages go in last, so that no page is ever cached without its files.
 * @param {Part} part
 */
async function cachePart(part) {
  const pages = await Promise.all(
    pageUrls(part).map(async (url) => {
      // Without credentials, so that asking for a language does not also choose it.
      const response = await fetch(url, { credentials: "omit" });
      const isOurs = (await response.clone().text()).includes(`data-build="${build}"`);
      if (!response.ok || !isOurs) throw new Error(`${url} is not from build ${build}`);
      return { url, response };
    }),
  );
  const cache = await caches.open(BUILD_CACHE + build);
  await cache.addAll(part.files.map((path) => `/b/${build}/${path}`));
  await Promise.all(pages.map(({ url, response }) => cache.put(url, response)));
}

/**
 * The build before this one stays, for a tab that is still playing on it. So does the newest build
 * that has each game which is missing from this one.
 */
async function dropOldBuilds() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(BUILD_CACHE) && name !== BUILD_CACHE + build,
  );
  const kept = [others.at(-1)];
  for (const url of (await missingGames()).flatMap(pageUrls)) {
    kept.push((await newestCopy(url))?.cacheName);
  }
  const dropped = others.filter((name) => !kept.includes(name));
  await Promise.all(dropped.map((name) => caches.delete(name)));
}

/**
 * An earlier build's copy of a page stands in for a game whose new copy failed.
 * @param {string} url
 */
async function newestCopy(url) {
  for (const cacheName of [BUILD_CACHE + build, ...(await caches.keys()).reverse()]) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return { cacheName, response };
  }
  return undefined;
}

/** @param {Request} request */
async function file(request) {
  const cache = await caches.open(BUILD_CACHE + build);
  const options = { ignoreVary: true };
  const cached = (await cache.match(request, options)) ?? (await caches.match(request, options));
  if (cached) return cached;

  const response = await fetch(request);
  if (response.ok && request.url.includes(`/b/${build}/`)) {
    // A full disk is no reason to withhold the file.
    await cache.put(request, response.clone()).catch(() => undefined);
  }
  return response;
}

/**
 * @param {Request} request
 * @param {string} page
 * @param {string | null} asked the language in the query
 */
async function freshOrCached(request, page, asked) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), timeout]);
  // A proxy whose server is down answers 502.
  if (answer && answer.status < 500) return answer;

  return (await cachedPage(page, asked)) ?? fresh;
}

/**
 * Forms and downloads go straight to the server.
 * @param {Request} request
 * @param {string} path
 */
function isServersPage(request, path) {
  return request.method === "GET" && !path.startsWith("/api/") && !path.endsWith(".json");
}

/**
 * For a page that only the server can make, such as the record book. It may take its time.
 * @param {Request} request
 * @param {string | null} asked the language in the query
 */
async function freshOrExcuse(request, asked) {
  const fresh = fetch(request);
  const answer = await fresh.catch(() => undefined);
  if (answer && !PROXY_FAILURES.includes(answer.status)) return answer;
  return (await cachedPage("/offline", asked)) ?? fresh;
}

/**
 * @param {string} page
 * @param {string | null} asked the language in the query
 */
async function cachedPage(page, asked) {
  const chosen = await (await caches.match("/", { cacheName: LANGUAGE_CACHE }))?.text();
  const wishes = [asked, chosen, navigator.language.slice(0, 2)];
  const language = wishes.find((wish) => LANGUAGES.includes(wish ?? "")) ?? "en";
  return (await newestCopy(`${page}?lang=${language}`))?.response;
}
