/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK takes GL wherever there is any. In a virtual machine or on a thin client that is Mesa
 * imitating a GPU, which spends many times as long on a frame of the grid as Cairo does. */

#include "ui/life-renderer.h"

#include <epoxy/gl.h>
#include <malloc.h>

static gboolean
is_gl_imitated (GdkDisplay *display)
{
  g_autoptr (GdkGLContext) context = gdk_display_create_gl_context (display, NULL);
  gboolean is_imitated;

  if (!context || !gdk_gl_context_realize (context, NULL))
    return FALSE;
  gdk_gl_context_make_current (context);
  is_imitated = g_regex_match_simple ("llvmpipe|softpipe|swrast|Software Rasterizer",
                                      (const char *) glGetString (GL_RENDERER) ?: "", 0, 0);
  gdk_gl_context_clear_current ();
  return is_imitated;
}

/* Each frame takes and frees a few images the size of the window. Left alone, glibc may hand them
 * back to the kernel every time, and faulting them in again costs a quarter of the frame rate. */
static void
keep_memory_between_frames (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, 32 << 20);
  mallopt (M_TRIM_THRESHOLD, 128 << 20);
#endif
}

void
life_choose_renderer (GdkDisplay *display)
{
  keep_memory_between_frames ();
  /* GSK reads this as it does the variable, which other threads make it unsafe to set by now. */
  if (!g_getenv ("GSK_RENDERER") && is_gl_imitated (display))
    g_object_set_data (G_OBJECT (display), "gsk-renderer", (gpointer) "cairo");
}
