"""A static web server, and a phone's tab in Chromium."""

import sys
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.engine.plugin import troubles
from tools.browsers.visitor import PATIENCE_SECONDS, Visitor

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
PHONE["device_scale_factor"] = 0.5  # the same layout, with a quarter of the pixels to draw
NO_OFFLINE_COPY = "delete Navigator.prototype.serviceWorker"


class Site(ThreadingHTTPServer):
    """Serves a folder below a path, with no special headers. `faults` maps a file to a fault."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.faults, self.is_down = folder, {}, False
        self.url = f"http://127.0.0.1:{self.server_port}/games/"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.faults = {}  # lets go of a file that is held
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a closed page drops its downloads
            super().handle_error(request, client_address)


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.directory, self.path = str(self.server.folder), self.path.removeprefix("/games")
        while (fault := self.server.faults.get(self.path.lstrip("/"))) == "held":
            time.sleep(0.05)
        self.fault = fault
        del self.headers["If-Modified-Since"]  # a test may change a file twice in a second
        if self.server.is_down:
            return None
        if self.fault == "moved":
            self.send_response(307)
            self.send_header("Location", "/games/icon.svg")
            return self.end_headers()
        return self.send_error(404) if self.fault == "missing" else super().do_GET()

    def copyfile(self, source, outputfile):
        outputfile.write(source.read(1000 if self.fault == "cut" else -1))

    def log_message(self, *_):
        pass


class Tab(Visitor):
    def __init__(self, context):
        super().__init__()
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page.on("console", lambda message: self.log.append(message.text))
        self.page.on("pageerror", lambda error: self.log.append(f"ERROR: {error}"))
        self._devtools = context.new_cdp_session(self.page)

    def wait_a_moment(self):
        self.page.wait_for_timeout(50)

    def troubles(self):
        return troubles(self.log)

    def ask(self, method, **parameters):
        return self._devtools.send(method, parameters)

    def value(self, expression):
        """Unlike Playwright's evaluate, this does not count as the player's touch."""
        reply = self.ask(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        return reply.get("result").get("value")

    def open(self, url):
        """Loads the page anew, and returns what the app first shows."""
        self.page.goto(url, wait_until="commit")
        return self.new_page()

    def stroke(self, points):
        size = self.page.viewport_size
        for index, (x, y) in enumerate(points):
            touches = [{"x": x * size["width"], "y": y * size["height"]}]
            self._touch("touchMove" if index else "touchStart", touches)
        self._touch("touchEnd", [])

    def _touch(self, kind, touches):
        self.ask("Input.dispatchTouchEvent", type=kind, touchPoints=touches)

    def key(self, name):
        self.page.keyboard.press(name)

    def message(self):
        """What the page says in place of the game."""
        self.page.wait_for_selector("#message")
        return self.page.inner_text("#message")
