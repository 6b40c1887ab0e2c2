"""The Flask app."""

from flask import Flask

from engine.runtime.loop import Loop
from web.api import Api
from web.asking import Asker
from web.errors import install_error_handlers
from web.front_panel import Hardware, front_panel
from web.guards import install_guards
from web.pages import pages
from web.probes import probes
from web.sealed.routes import SealedRoutes
from web.streams import Streams


def create_app(loop: Loop, streams: Streams, hardware: Hardware, asker: Asker | None = None) -> Flask:
    app = Flask(__name__, static_folder=None)
    install_guards(app, loop)
    install_error_handlers(app, loop)
    asker = asker or Asker(loop)
    api = Api(loop, asker, streams).blueprint()
    sealed = SealedRoutes(app, asker, streams).blueprint()
    for blueprint in (api, sealed, front_panel(loop, asker, hardware), pages(loop), probes):
        app.register_blueprint(blueprint)
    return app
