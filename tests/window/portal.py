# SPDX-License-Identifier: GPL-3.0-or-later
"""A stand-in for the file portal. usage: portal.py URI MENU"""

import sys

from gi.repository import Gio, GLib

PATH = "/org/freedesktop/portal/desktop"
XML = """<node><interface name="org.freedesktop.portal.FileChooser">
  <method name="SaveFile"><arg type="s"/><arg type="s"/><arg type="a{sv}"/>
    <arg type="o" direction="out"/></method>
  <property name="version" type="u" access="read"/>
</interface><interface name="org.freedesktop.portal.Inhibit">
  <method name="CreateMonitor"><arg type="s"/><arg type="a{sv}"/>
    <arg type="o" direction="out"/></method>
  <property name="version" type="u" access="read"/>
</interface></node>"""


def save_file(bus, sender, path, interface, method, arguments, invocation):
    options = arguments[2]
    request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
    chosen = next(entry for entry in options["filters"] if sys.argv[2] in entry[0])
    invocation.return_value(GLib.Variant("(o)", [request]))
    bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response", GLib.Variant(
        "(ua{sv})", [0, {"uris": GLib.Variant("as", [sys.argv[1]]),
                         "current_filter": GLib.Variant("(sa(us))", chosen)}]))


def create_monitor(*arguments):
    """The newest GTK asks for this as it starts."""
    arguments[-1].return_value(GLib.Variant("(o)", [PATH]))


session = Gio.bus_get_sync(Gio.BusType.SESSION)
for interface, method in zip(Gio.DBusNodeInfo.new_for_xml(XML).interfaces,
                             (save_file, create_monitor)):
    session.register_object(PATH, interface, method, lambda *arguments: GLib.Variant("u", 3))
Gio.bus_own_name_on_connection(session, "org.freedesktop.portal.Desktop", 0,
                               lambda *arguments: print("ready", flush=True))
GLib.MainLoop().run()
