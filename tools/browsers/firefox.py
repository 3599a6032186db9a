"""Firefox, with its console on stdout and nothing round the page."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from tools.browsers.window import Size, Window
from tools.shell import Environment, require

PREFERENCES = {
    "devtools.console.stdout.content": True,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    # No first-run pages or dialogs over the game.
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "termsofuse.bypassNotification": True,
    # No background networking. The first two stop all name look-ups; 127.0.0.1 needs none.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "app.normandy.enabled": False,
    "dom.push.connection.enabled": False,
}
AS_NARROW_AS_A_PHONE = ":root { min-width: 0 !important; }"
# What the page logs, and what Firefox says about it, such as an uncaught error or one of WebGL's.
LOGGED = re.compile(r"console\.(\w+): (.*)")
REMARK = re.compile(r"\[Child \d+: .*?\]: ([WE])/PageMessages (.*)")
OWN_PAGE = re.compile(r'\{file: "(resource|chrome|about|moz-[a-z]+):')
# Advice about the engine that we can't follow.
NOTICES = (
    "An AudioContext was prevented from starting",  # Godot makes it before the first touch
    "'try' instruction is deprecated",  # Safari has its successor only from 18.4
    "Depth texture comparison requests",  # that is how Godot softens a shadow
)
MARKS = {"warn": "WARNING: ", "W": "WARNING: ", "error": "ERROR: ", "E": "ERROR: "}


class Firefox(Window):
    ENVIRONMENT: ClassVar[Environment] = {
        "MOZ_CRASHREPORTER_DISABLE": "1",
        "MOZ_LOG": "PageMessages:2",
    }

    @staticmethod
    def check_installed() -> None:
        require("firefox-esr", "firefox-esr")

    @staticmethod
    def command(url: str, size: Size, home: Path) -> list[str]:
        lines = (f'user_pref("{name}", {json.dumps(it)});\n' for name, it in PREFERENCES.items())
        (home / "user.js").write_text("".join(lines))
        (home / "chrome").mkdir()
        (home / "chrome" / "userChrome.css").write_text(AS_NARROW_AS_A_PHONE)
        window = ["--kiosk", f"--width={size[0]}", f"--height={size[1]}"]
        return ["firefox-esr", "--no-remote", "--profile", str(home), *window, url]

    @staticmethod
    def console_line(printed: str) -> str | None:
        message = LOGGED.match(printed) or REMARK.match(printed)
        if not message or OWN_PAGE.search(printed):
            return None
        kind, text = message.groups()
        with suppress(ValueError):
            text = str(json.loads(text))  # one string comes quoted
        is_notice = kind == "W" and any(notice in text for notice in NOTICES)
        return text if is_notice else MARKS.get(kind, "") + text
