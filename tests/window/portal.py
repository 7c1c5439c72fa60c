# SPDX-License-Identifier: GPL-3.0-or-later
"""A stand-in for the file portal's dialog, whose user gives these answers in turn.

usage: portal.py [--sandbox] MENU PATH...

With --sandbox, each file is granted through the real document portal, as for a Flatpak. A PATH
that ends in / accepts the name that the app proposes."""

import os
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


def grant(bus, path):
    def ask(method, arguments, files=None):
        return bus.call_with_unix_fd_list_sync(
            "org.freedesktop.portal.Documents", "/org/freedesktop/portal/documents",
            "org.freedesktop.portal.Documents", method, arguments, None, 0, -1, files)[0][0]

    folder, name = os.path.split(path)
    files = Gio.UnixFDList.new_from_array([os.open(folder, os.O_PATH)])
    document = ask("AddNamed", GLib.Variant("(haybb)", [0, name.encode() + b"\0", True, False]),
                   files)
    return os.path.join(bytes(ask("GetMountPoint", None)[:-1]).decode(), document, name)


def save_file(bus, sender, path, interface, method, arguments, invocation):
    options = arguments[2]
    request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
    chosen = next(entry for entry in options["filters"] if menu in entry[0])
    file = answers.pop(0)
    file += options["current_name"] if file.endswith("/") else ""
    uri = GLib.filename_to_uri(grant(bus, file) if sandbox else file)
    invocation.return_value(GLib.Variant("(o)", [request]))
    bus.emit_signal(sender, request, "org.freedesktop.portal.Request", "Response", GLib.Variant(
        "(ua{sv})", [0, {"uris": GLib.Variant("as", [uri]),
                         "current_filter": GLib.Variant("(sa(us))", chosen)}]))


def create_monitor(*arguments):
    """The newest GTK asks for this as it starts."""
    arguments[-1].return_value(GLib.Variant("(o)", [PATH]))


sandbox = "--sandbox" in sys.argv
menu, *answers = sys.argv[1 + sandbox:]
session = Gio.bus_get_sync(Gio.BusType.SESSION)
for interface, method in zip(Gio.DBusNodeInfo.new_for_xml(XML).interfaces,
                             (save_file, create_monitor)):
    session.register_object(PATH, interface, method, lambda *arguments: GLib.Variant("u", 3))
Gio.bus_own_name_on_connection(session, "org.freedesktop.portal.Desktop", 0,
                               lambda *arguments: print("ready", flush=True))
GLib.MainLoop().run()
