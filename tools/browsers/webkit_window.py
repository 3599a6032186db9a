"""A bare WebKitGTK window: webkit_window.py URL WIDTH HEIGHT. It fetches nothing but the page.

The system's Python runs this, since GTK's bindings come with the system.
"""

import sys

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gdk, Gtk, WebKit2  # noqa: E402

url, width, height = sys.argv[1:]
view = WebKit2.WebView()
view.get_settings().set_enable_write_console_messages_to_stdout(True)
view.connect("web-process-terminated", lambda _, why: sys.exit(f"the page was {why.value_nick}"))
view.load_uri(url)
window = Gtk.Window(child=view, default_width=int(width), default_height=int(height))
window.connect("key-press-event", lambda _, key: key.keyval == Gdk.KEY_Reload and view.reload())
window.show_all()
Gtk.main()
