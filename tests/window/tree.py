# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads the app's tree of accessible nodes.

pyatspi waits for each answer in turn, which takes seconds for a window on a busy machine. This
asks about a whole level of the tree at once, and makes pyatspi nodes only of those wanted."""

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
NAME = "org.freedesktop.DBus.Properties", "Get", GLib.Variant("(ss)", [ACCESSIBLE, "Name"])
CHILDREN = ACCESSIBLE, "GetChildren", None
ROLE = ACCESSIBLE, "GetRoleName", None
STATE = ACCESSIBLE, "GetState", None


class Changed(Exception):
    """The tree changed while it was being read."""


def spoken(name):
    """GTK 4.8 calls a button with a mnemonic "_Save Save"."""
    bare = name.replace("_", "", 1)
    half = bare[:len(bare) // 2]
    return half if bare == f"{half} {half}" else name


class Tree:
    """Nodes go by their object paths."""

    def __init__(self, root, patience):
        address, = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)
        self.root = root
        self.timeout = int(patience * 1000)
        self.nodes = {root.path: root}
        self.places = {}  # Of each path: its parent and its index there

    def read(self, within=None):
        """Each path and name in reading order, the newest window's first. The library's many
        rows are read only when it is within."""
        top = self.root if within is None else within
        self.nodes[top.path] = top
        level, found = {top.path: ()}, []
        while level:
            below = {}
            answers = self.ask(level, NAME, CHILDREN)
            for (path, order), (name, children) in zip(level.items(), answers):
                if path != top.path:
                    found.append((order, path, spoken(name)))
                    if name == "Pattern library":
                        continue
                for index, (_, child) in enumerate(children):
                    self.places[child] = path, index
                    below[child] = (*order, -index if path == self.root.path else index)
            level = below
        return [(path, name) for _, path, name in sorted(found)]

    def node(self, path):
        if path not in self.nodes:
            parent, index = self.places[path]
            node = self.node(parent).get_child_at_index(index)
            if node is not None and node.path != path:  # GTK 4.8 lists a stack without its pages
                node = node.get_child_at_index(0)
            if node is None or node.path != path:
                raise Changed
            self.nodes[path] = node
        return self.nodes[path]

    def ask(self, paths, *questions):
        """For each path, the answers. A node that has gone answers with nothing."""
        results = {}
        context = GLib.MainContext()
        context.push_thread_default()
        for path in paths:
            for interface, method, arguments in questions:
                self.bus.call(self.root.app.bus_name, path, interface, method, arguments, None, 0,
                              self.timeout, None,
                              lambda _, result, key: results.update({key: result}), (path, method))
        while len(results) < len(paths) * len(questions):
            context.iteration(True)
        context.pop_thread_default()
        return [[self._finish(results[path, method]) for _, method, _ in questions]
                for path in paths]

    def _finish(self, result):
        try:
            return self.bus.call_finish(result)[0]
        except GLib.Error:
            return ""
