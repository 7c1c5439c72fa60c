# SPDX-License-Identifier: GPL-3.0-or-later
"""A stand-in for GNOME's session manager, which keeps the inhibitors that the app holds."""

import contextlib
import subprocess
import sys

from gi.repository import Gio, GLib

LOGOUT, IDLE = 1, 8
NAME, PATH = "org.gnome.SessionManager", "/org/gnome/SessionManager"
XML = f"""<node><interface name="{NAME}">
  <method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
  </method>
  <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/>
    <arg type="u" direction="out"/></method>
  <method name="Uninhibit"><arg type="u"/></method>
  <method name="IsInhibited"><arg type="u"/><arg type="b" direction="out"/></method>
</interface></node>"""


@contextlib.contextmanager
def session_manager(app):
    """Gives a function that tells whether LOGOUT or IDLE is inhibited. Start the app inside."""
    def is_inhibited(flag):
        return app.bus.call_sync(NAME, PATH, NAME, "IsInhibited", GLib.Variant("(u)", [flag]),
                                 None, 0, -1)[0]

    with subprocess.Popen([sys.executable, __file__], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        try:
            yield is_inhibited
            if app.process:
                app.quit()
        finally:
            process.terminate()


def serve():
    inhibitors = []  # The flags of each, by its cookie less 1

    def answer(bus, sender, path, interface, method, arguments, invocation):
        if method == "RegisterClient":
            invocation.return_value(GLib.Variant("(o)", [PATH + "/Client1"]))
        elif method == "Inhibit":
            inhibitors.append(arguments[3])
            invocation.return_value(GLib.Variant("(u)", [len(inhibitors)]))
        elif method == "Uninhibit":
            inhibitors[arguments[0] - 1] = 0
            invocation.return_value(None)
        else:
            invocation.return_value(
                GLib.Variant("(b)", [any(flags & arguments[0] for flags in inhibitors)]))

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(XML).interfaces[0], answer)
    Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *arguments: print("ready", flush=True))
    GLib.MainLoop().run()


if __name__ == "__main__":
    serve()
