/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libadwaita 1.2 makes a shader for each tab title that it fades, and Mesa crashes in a later frame
 * once one of them has been freed. The program's own definition of this function takes the place of
 * GTK's, so all titles share a shader that lives as long as the app. Later versions of libadwaita
 * use no shaders, and never call it. */

#include <gtk/gtk.h>

GskGLShader *
gsk_gl_shader_new_from_resource (const char *resource_path)
{
  GObject *application = G_OBJECT (g_application_get_default ());

  if (!g_object_get_data (application, resource_path))
    g_object_set_data_full (application, resource_path,
                            g_object_new (GSK_TYPE_GL_SHADER, "resource", resource_path, NULL),
                            g_object_unref);
  return g_object_ref (g_object_get_data (application, resource_path));
}
