// Starts the API explorer. Without `validatorUrl: "none"` it would send the document's address to another host.

import { onPress, part } from "./dom.js";
import { HOME } from "./home.js";

/** @type {(options: object) => void} */
const start = Reflect.get(window, "SwaggerUIBundle");

/** The explorer would save an answer in plain text, such as a judge's, as an HTML file. */
const textFiles = {
  wrapComponents: {
    HighlightCode: (/** @type {unknown} */ Code, /** @type {any} */ system) => (/** @type {any} */ props) =>
      system.React.createElement(Code, { ...props, fileName: props.fileName?.replace(/\.html$/, ".txt") }),
  },
};

/**
 * Gives the items of each list in a query a sample. Without one, "Add item" would insert the word `string`.
 * @param {Record<string, Record<string, {parameters?: any[]}>>} paths
 */
function addSamples(paths) {
  for (const [path, operations] of Object.entries(paths)) {
    /** @type {Record<string, string>} */
    const samples = path.startsWith("/custom") ? { names: "n", moves: "n-1" } : {};
    for (const { name, schema, example } of Object.values(operations).flatMap(({ parameters = [] }) => parameters))
      if (schema.items) schema.items.example = example?.at(-1) ?? samples[name] ?? "2";
  }
}

async function load() {
  part("failure").hidden = true;
  const spec = await fetch(`${HOME}openapi.json`)
    .then((reply) => reply.json())
    .catch(() => undefined);
  part("failure").hidden = Boolean(spec?.openapi);
  if (!spec?.openapi) return;
  addSamples(spec.paths);
  // The document's first server is for generated clients. The explorer calls the service that it came from.
  const servers = [{ url: HOME.slice(0, -1) }];
  start({
    dom_id: "#explorer",
    spec: { ...spec, servers },
    plugins: [textFiles],
    // The browser's cache may hold an answer from an earlier release of the service.
    requestInterceptor: (/** @type {object} */ request) => ({ ...request, cache: "no-cache" }),
    validatorUrl: "none",
    tryItOutEnabled: true,
    deepLinking: true,
  });
}

onPress(part("retry"), load);
load();
