/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/life-exact-paste.h"

#include "core/life-error.h"
#include "core/life-lattice.h"

#include <glib/gi18n.h>

static void
hold_in_view (LifeWorkspace *workspace)
{
  LifeRect frame;

  if (!life_controller_get_floating (life_workspace_get_controller (workspace), &frame))
    return;
  life_cursor_pin_floating (life_workspace_get_cursor (workspace));
  life_camera_reveal (life_workspace_get_camera (workspace), &frame);
}

void
life_float_in_place (LifeWorkspace *workspace, const LifePattern *pattern)
{
  life_run_command (life_workspace_get_controller (workspace), "float-in-place",
                    &(LifeArgument){ .pattern = pattern });
  hold_in_view (workspace);
}

static gboolean
is_within_reach (mpz_srcptr start, gint64 length)
{
  return mpz_cmp_si (start, -LIFE_REACH) >= 0 && mpz_cmp_si (start, LIFE_REACH - length) <= 0;
}

gboolean
life_float_at (LifeWorkspace *workspace, mpz_srcptr x, mpz_srcptr y, GError **error)
{
  LifeController *controller = life_workspace_get_controller (workspace);
  const char *obstacle =
      life_controller_check (controller, LIFE_NEEDS_FLOATING | LIFE_NEEDS_CONTROL);
  LifeRect frame;
  LifeCell by = { 0 };

  if (obstacle)
    return life_refuse (error, "%s", obstacle);
  life_controller_get_floating (controller, &frame);
  if (!is_within_reach (x, frame.width) || !is_within_reach (y, frame.height))
    return life_refuse (error, "%s", _ ("That is too far out to paste"));
  by.x = mpz_get_si (x) - frame.x;
  by.y = mpz_get_si (y) - frame.y;
  if (!life_lattice_allows_shift (life_controller_get_pattern (controller)->rule, by.x, by.y))
    return life_refuse (error, "%s",
                        _ ("Its triangles would point the other way there. Try the next column."));
  life_run_command (controller, "move", &(LifeArgument){ .cell = by });
  hold_in_view (workspace);
  return TRUE;
}
