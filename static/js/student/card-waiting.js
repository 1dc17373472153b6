// Goes on once the class has a session. It asks with fetch, so that a dropped connection leaves the page as it is.

const EVERY_MS = 3000;
const STILL_WAITING = 204;

const form = /** @type {HTMLFormElement} */ (document.getElementById("waiting"));

async function ask() {
  const answer = await fetch(form.action, { method: "POST", body: new FormData(form) }).catch(() => null);
  if (answer?.redirected) location.replace(answer.url);
  else if (answer?.ok && answer.status !== STILL_WAITING) form.submit();
  else setTimeout(ask, EVERY_MS);
}

ask();
