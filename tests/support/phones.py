"""The browser page on a small touch screen, with a slow link between it and the server."""

import json
import re
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

from support.slow_link import SlowLink

TIMEOUT_MS = 20_000
_POLL_MS = 40
_CENTRE_IF_READY = """cell => {
    const box = cell.getBoundingClientRect();
    const centre = [box.x + box.width / 2, box.y + box.height / 2];
    const isReachable = cell.contains(document.elementFromPoint(...centre));
    return isReachable && cell.ariaDisabled === "false" ? centre : null;
}"""
expect.set_options(timeout=TIMEOUT_MS)


class Phone:
    """`page` is Playwright's. With `fake_clock`, time passes as usual until a test moves it."""

    def __init__(self, browser, url, *, fake_clock=False, **screen):
        address = urlsplit(url)
        self.link = SlowLink(address.port)
        self.errors, self.sockets, self.sent, self._received = [], [], [], []
        usual = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
        self._context = browser.new_context(**usual | screen, reduced_motion="reduce")
        self.page = self._context.new_page()
        self.page.set_default_timeout(TIMEOUT_MS)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", self._on_console)
        self.page.on("websocket", self._on_socket)
        if fake_clock:
            self.page.clock.install()
        self.page.goto(f"http://127.0.0.1:{self.link.port}{address.path}")

    def close(self):
        self._context.close()
        self.link.close()

    @property
    def code(self):
        self.page.wait_for_url(re.compile("/[A-Z]{5}$"))
        return self.page.url[-5:]

    def find(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cell(self, name):
        return self.find(f'.cell[aria-label^="{name},"]')

    def join(self, name="Bob"):
        self.page.get_by_label("Your nickname").fill(name)
        self.button("Join").tap()
        expect(self.find("#board")).to_be_visible()
        return self

    def choose(self, game, against="Another person", clock=""):
        self.page.get_by_label("Your nickname").fill("Ann")
        self.find("#games strong").filter(has_text=game).tap()
        self.page.get_by_label("Against").select_option(label=against)
        self.page.get_by_label("Who starts").select_option("me")
        self.page.get_by_label("Clock").select_option(clock)
        return self

    def start(self, *choices, **named_choices):
        self.choose(*choices, **named_choices).button("Start").tap()
        expect(self.find("#game")).to_be_visible()
        return self

    def play(self, move):
        """Waits for the turn. A small cell is tapped twice."""
        cell = self.cell(move)
        centre = self.wait_until(lambda: cell.evaluate(_CENTRE_IF_READY))
        self.tap_at(centre)
        if self.find(".selected").count():
            self.tap_at(centre)

    def centre_of(self, element):
        element.scroll_into_view_if_needed()
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(self, point):
        """As a finger does, without waiting for what is there to be ready."""
        self.page.touchscreen.tap(*point)

    def pause_timers(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)

    def commands(self):
        """The action and the move of each command, once however often the page has sent it."""
        by_id = {packet["id"]: packet for packet in self.sent if packet["type"] == "command"}
        return [(packet["action"], packet["move"]) for packet in by_id.values()]

    def packets_received(self, kind):
        return [packet for packet in self._received if packet["type"] == kind]

    def wait_until(self, condition):
        """Returns the condition's value. Playwright's own waits look as seldom as once a second."""
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while not (result := condition()):
            assert time.monotonic() < deadline, self.find("body").inner_text()
            self.page.wait_for_timeout(_POLL_MS)
        return result

    def _on_console(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.errors.append(message.text)

    def _on_socket(self, socket):
        self.sockets.append(socket)
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))
        socket.on("framereceived", lambda frame: self._received.append(json.loads(frame)))
