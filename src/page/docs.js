// Starts the API explorer. Without `validatorUrl: "none"` it would send the document's address to another host.

import { onPress, part } from "./dom.js";

/** @type {(options: object) => void} */
const start = Reflect.get(window, "SwaggerUIBundle");

/** The explorer parses JSON to indent it, which rounds the numbers above 2^53. As plain text it stays as it was sent. */
const exactAnswers = {
  wrapComponents: {
    responseBody: (/** @type {unknown} */ Body, /** @type {any} */ system) => (/** @type {object} */ props) =>
      system.React.createElement(Body, { ...props, contentType: "text/plain" }),
  },
};

async function load() {
  part("failure").hidden = true;
  const spec = await fetch("openapi.json")
    .then((reply) => reply.json())
    .catch(() => undefined);
  part("failure").hidden = Boolean(spec?.openapi);
  if (!spec?.openapi) return;
  // The document's first server is for generated clients. The explorer calls the service that it came from.
  const servers = [{ url: new URL(".", document.baseURI).href.slice(0, -1) }];
  start({
    dom_id: "#explorer",
    spec: { ...spec, servers },
    plugins: [exactAnswers],
    validatorUrl: "none",
    tryItOutEnabled: true,
    deepLinking: true,
  });
}

onPress(part("retry"), load);
load();
