// Starts the API explorer. Without `validatorUrl: "none"` it would send the document's address to another host.

/** @type {(options: object) => void} */
const start = Reflect.get(window, "SwaggerUIBundle");

fetch("openapi.json").then(async (reply) => {
  // The document's first server is for generated clients. The explorer calls the service that it came from.
  const servers = [{ url: new URL(".", document.baseURI).href.slice(0, -1) }];
  start({
    dom_id: "#explorer",
    spec: { ...(await reply.json()), servers },
    validatorUrl: "none",
    tryItOutEnabled: true,
    deepLinking: true,
  });
});
