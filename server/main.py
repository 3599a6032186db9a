"""The `quintet-server` command. Replay workers import this file, so its imports are light."""

import argparse
import os
import socket
import sys
from ipaddress import ip_network
from pathlib import Path

from py_scripts.core.text import InputError, quoted, whole_number


def parser() -> argparse.ArgumentParser:
    commands = argparse.ArgumentParser(
        prog="quintet-server",
        description="Quintet's leaderboards and sync, on SQLite, or on PostgreSQL at DATABASE_URL.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = commands.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on")
    add("--port", default="8000", metavar="N", help="0 takes any free port")
    add("--data", type=Path, default=".quintet-server", metavar="DIR", help="for SQLite and caches")
    add("--web", type=Path, default="dist/web", metavar="DIR", help="the web build to serve")
    add("--workers", default="2", metavar="N", help="processes for short replays")
    add(
        "--rate-scale", default="1", metavar="N", help="multiplies the rate limits, but for guesses"
    )
    add("--trusted-proxy", metavar="IPS", help="proxies whose X-Forwarded-For counts, with commas")
    add_host_commands(commands)
    return commands


def add_host_commands(main_parser: argparse.ArgumentParser) -> None:
    each = main_parser.add_subparsers(dest="command", title="instead of serving")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        made = each.add_parser(name, help=summary, description=summary)
        made.add_argument("--data", type=Path, default=argparse.SUPPRESS, metavar="DIR")
        return made

    command("backup", "copy the database to a new file").add_argument("file", type=Path)
    restore = command("restore", "fill the database from a backup")
    restore.add_argument("file", type=Path)
    restore.add_argument("--replace", action="store_true", help="even if it has players")
    command("remove-name", "rename all who have a name, and bar it").add_argument("name")
    command("allow-name", "let a barred name be taken again").add_argument("name")
    remove = command("remove-player", "delete a player with all of their data")
    remove.add_argument("name")
    remove.add_argument("--id", metavar="N", help="which one, if several have the name")


def main() -> None:
    try:
        flags = parser().parse_args()
        if flags.command:
            from .commands import run

            print(run(flags))
        else:
            serve(flags)
    except ModuleNotFoundError as error:
        sys.exit(
            f"quintet-server: {error.name} is missing; install Quintet with its [server] extra"
        )
    except (InputError, OSError) as error:
        sys.exit(f"quintet-server: {error}")
    except KeyboardInterrupt:
        pass


def serve(flags: argparse.Namespace) -> None:
    port = whole_number(flags.port, "--port", 0, 65535)
    workers = whole_number(flags.workers, "--workers", 1, 60)
    rate_scale = whole_number(flags.rate_scale, "--rate-scale", 1, 1_000_000)
    check_proxies(flags.trusted_proxy or "")

    import uvicorn

    from .app import make_app
    from .database import Database
    from .match_news import Hosting
    from .sqlite_file import NAME
    from .web import WebBuild

    address = os.environ.get("DATABASE_URL", "")
    if not address:
        check_not_served(flags.data / NAME, flags.web)
    listener = listen(flags.host, port)
    database = Database.open(address, flags.data)
    config = uvicorn.Config(
        make_app(database, WebBuild(flags.web, flags.data / "compressed"), workers, rate_scale),
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(flags.trusted_proxy),
        forwarded_allow_ips=flags.trusted_proxy,
        timeout_graceful_shutdown=5,
    )
    host = f"[{flags.host}]" if ":" in flags.host else flags.host
    print(f"Quintet is at http://{host}:{listener.getsockname()[1]}", flush=True)
    Hosting(config).run([listener])


def check_proxies(proxies: str) -> None:
    """uvicorn would take a mistyped address in silence, and then trust no one."""
    for proxy in filter(None, map(str.strip, proxies.split(","))) if proxies != "*" else ():
        try:
            ip_network(proxy)
        except ValueError:
            wanted = "an IP address or a network like 10.0.0.0/8"
            raise InputError(f"--trusted-proxy has {quoted(proxy)}, not {wanted}") from None


def check_not_served(database: Path, web: Path) -> None:
    served = web.resolve()
    for folder in database.resolve().parents:
        # `samefile` sees through letter case, on a system that ignores it.
        if folder == served or (folder.exists() and served.exists() and folder.samefile(served)):
            raise InputError(
                f"--web {web} would let anyone download the database, {database}."
                " Give --web only the web build, or --data a folder outside it"
            )


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise InputError(f"can't listen on {host} port {port}: {error.strerror}") from error
    # Connections inherit this. Without it, each kept-alive reply waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
