// The signal that the state or an answer has changed, on which `app.js` draws the page again.

export const changes = new EventTarget();
let isDrawingDue = false;

/** Has the page drawn again, once, as soon as the running code ends. */
export function redraw() {
  if (isDrawingDue) return;
  isDrawingDue = true;
  queueMicrotask(() => {
    isDrawingDue = false;
    changes.dispatchEvent(new Event("change"));
  });
}
