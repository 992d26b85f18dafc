// Starts the API explorer. Without `validatorUrl: "none"` it would send the document's address to another host.

/** @type {(options: object) => void} */
const start = Reflect.get(window, "SwaggerUIBundle");

start({
  dom_id: "#explorer",
  url: new URL("openapi.json", document.baseURI).href,
  validatorUrl: "none",
  tryItOutEnabled: true,
  deepLinking: true,
});
