from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import AllowedHostsOriginValidator
from django.core.asgi import get_asgi_application

pages = get_asgi_application()

# These need Django to be set up first.
from classrooms.web.body_limit import BodyLimit  # noqa: E402
from classrooms.web.page_threads import PageThreads  # noqa: E402
from classrooms.web.sockets.routes import routes  # noqa: E402
from games.lexicon import judge  # noqa: E402

judge.load()

application = ProtocolTypeRouter(
    {"http": BodyLimit(PageThreads(pages)), "websocket": AllowedHostsOriginValidator(URLRouter(routes))}
)
