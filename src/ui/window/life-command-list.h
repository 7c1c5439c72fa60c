/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every command of the window, with its name and its keys. This one table binds the keys, fills the
 * list of shortcuts, and is what the command search looks through. */

#pragma once

#include <glib.h>

/* A row with only a title begins a group. A row with no action is a key that the grid or GTK
 * handles. Pass the title through gettext, and the words with the context "search". */
typedef struct
{
  const char *title;
  /* Parted by spaces. Those after a "|" work too, but are not listed. A menu shows the first,
   * unless others are joined to it. */
  const char *keys;
  const char *action, *target;
  const char *words; /* That the search also finds it by */
} LifeListedCommand;

/* They end with a row that has no title. */
const LifeListedCommand *life_get_command_list (void);
