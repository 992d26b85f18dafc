// Where the service is, and whether it is still the release that served this page.

/** The folder that the page came from. It leaves out any user name and password, which `fetch` would refuse. */
export const HOME = new URL(".", location.origin + location.pathname).href;

/** A tag that changes whenever the API does, or nothing if the service does not answer. */
const release = () =>
  fetch(`${HOME}openapi.json`, { method: "HEAD", cache: "no-store" }).then(
    (reply) => reply.ok && reply.headers.get("etag"),
    () => undefined,
  );

const ownRelease = release();

/** Loads the page again if the service has been upgraded since it was opened. The address keeps the game. */
export async function followUpgrade() {
  const [then, now] = await Promise.all([ownRelease, release()]);
  if (then && now && then !== now) location.reload();
}
