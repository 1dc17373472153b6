def static_url(name):
    """JavaScript for the address of a static file, which holds the server's version of them."""
    return f"new URL('{name}', document.querySelector('link[rel=icon]').href)"
