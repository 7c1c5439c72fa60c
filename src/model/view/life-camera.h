/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a tab looks at its pattern: zooming, panning, fitting and following. It fits each pattern
 * that replaces another.
 *
 * Properties:
 *   follow     gboolean, writable: keeps the whole pattern in view, until the user moves
 *   viewport   LifeViewport, notified at every pan and zoom */

#pragma once

#include "model/life-model.h"
#include "render/life-viewport.h"

#define LIFE_TYPE_CAMERA (life_camera_get_type ())
G_DECLARE_FINAL_TYPE (LifeCamera, life_camera, LIFE, CAMERA, GObject)

LifeCamera *life_camera_new (LifeModel *model);
const LifeViewport *life_camera_get_viewport (LifeCamera *self);
void life_camera_resize (LifeCamera *self, int width, int height);
/* While it is held, as during a drag, it does not follow. */
void life_camera_set_held (LifeCamera *self, gboolean held);

/* The user's own moves, in pixels. See life-viewport.h. */
void life_camera_go_to (LifeCamera *self, mpz_srcptr x, mpz_srcptr y);
/* Takes the middle and the zoom of @other. Following goes on. */
void life_camera_copy_view (LifeCamera *self, const LifeViewport *other);
void life_camera_pan (LifeCamera *self, double dx, double dy);
void life_camera_zoom_by (LifeCamera *self, int steps, double x, double y);
void life_camera_zoom_to (LifeCamera *self, double zoom, double x, double y);
/* Zooms to @cell_size pixels a cell, and moves on to some cells if none would show. */
void life_camera_set_cell_size (LifeCamera *self, int cell_size);
/* Zooms in to at least @cell_size, and holds that through changes of size until the next fit. With
 * 0, a view that the user has not moved goes back. */
void life_camera_keep_close (LifeCamera *self, int cell_size);
/* Pans as little as brings @rect into view. */
void life_camera_reveal (LifeCamera *self, const LifeRect *rect);

/* Shows the whole pattern, or the whole of a finite grid. These all hold through changes of size
 * until the user moves, so they may come before there is a size at all. */
void life_camera_fit (LifeCamera *self);
void life_camera_show_rect (LifeCamera *self, const LifeRect *rect);
/* The same with no margin, and no room left for the floating controls. */
void life_camera_fill_with_rect (LifeCamera *self, const LifeRect *rect);
/* On the pattern, whatever the grid, with cells large enough to mark and to point at. */
void life_camera_frame_cells (LifeCamera *self);

/* FALSE if there are cells and all of them lie beyond one edge of the view. */
gboolean life_camera_shows_pattern (LifeCamera *self);
