/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys. They are not application accelerators, which would take them from text fields: here the
 * widget with the focus is offered each key first. */
#pragma once

#include <gtk/gtk.h>

void life_add_keys (GtkWindow *self);
