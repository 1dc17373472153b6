import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

from toutilix_edu import static_files

django.setup()
static_files.collect()
pages = get_asgi_application()

# These need Django to be set up first.
from classrooms.web.body_limit import BodyLimit  # noqa: E402
from classrooms.web.page_threads import PageThreads  # noqa: E402
from classrooms.web.safe_headers import SafeHeaders  # noqa: E402
from classrooms.web.sockets.origins import OnlyFromOurPages  # noqa: E402
from classrooms.web.sockets.routes import http_routes, routes  # noqa: E402
from games.lexicon import judge  # noqa: E402

judge.load()

application = ProtocolTypeRouter(
    {
        "http": SafeHeaders(URLRouter(http_routes(BodyLimit(PageThreads(pages))))),
        "websocket": OnlyFromOurPages(URLRouter(routes)),
    }
)
