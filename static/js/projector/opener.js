// Opens the projector in a window, not a tab, so that it can be dragged to the other screen.

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-opens-projector]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  window.open(link.href, link.target, "popup,width=1280,height=720")?.focus();
});
