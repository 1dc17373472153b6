// Hands a card's token to the server in a form, and takes it out of the address bar and the Back button's reach.

const form = /** @type {HTMLFormElement} */ (document.getElementById("card"));
form.card.value = location.hash.slice(1);
history.replaceState(null, "", location.pathname);
form.submit();
