/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/life-span.h"

#include "core/life-rect.h"

#define NO_BREAK_SPACE "\xc2\xa0"

void
life_span_skip_space (LifeSpan *self)
{
  const char *next = self->start;

  for (;;)
    if (next < self->end && g_ascii_isspace (*next))
      next++;
    else if (self->end - next >= 2 && memcmp (next, NO_BREAK_SPACE, 2) == 0)
      next += 2;
    else
      break;
  self->start = next;
}

LifeSpan
life_span_strip (LifeSpan self)
{
  life_span_skip_space (&self);
  for (;;)
    if (self.start < self.end && g_ascii_isspace (self.end[-1]))
      self.end--;
    else if (life_span_length (self) >= 2 && memcmp (self.end - 2, NO_BREAK_SPACE, 2) == 0)
      self.end -= 2;
    else
      return self;
}

gboolean
life_span_take_line (LifeSpan *self, LifeSpan *line)
{
  const char *next = self->start;

  if (next == self->end)
    return FALSE;
  while (next < self->end && !life_is_line_end (*next))
    next++;
  *line = (LifeSpan){ self->start, next };
  if (self->end - next >= 2 && next[0] == '\r' && next[1] == '\n')
    next++;
  self->start = next + (next < self->end);
  return TRUE;
}

gboolean
life_span_take (LifeSpan *self, const char *word)
{
  LifeSpan rest = *self;

  life_span_skip_space (&rest);
  for (; *word; word++, rest.start++)
    if (g_ascii_tolower (life_span_peek (rest)) != g_ascii_tolower (*word))
      return FALSE;
  *self = rest;
  return TRUE;
}

gboolean
life_span_take_number (LifeSpan *self, gint64 *number)
{
  LifeSpan rest = *self;
  guint64 size = 0;

  life_span_skip_space (&rest);

  const char sign = life_span_peek (rest);

  rest.start += sign == '-' || sign == '+';
  if (!g_ascii_isdigit (life_span_peek (rest)))
    return FALSE;
  for (; g_ascii_isdigit (life_span_peek (rest)); rest.start++)
    size = MIN (size * 10 + (*rest.start - '0'), (guint64) LIFE_REACH + 1);
  *number = sign == '-' ? -(gint64) size : (gint64) size;
  *self = rest;
  return TRUE;
}

LifeSpan
life_span_take_word (LifeSpan *self)
{
  life_span_skip_space (self);

  const char *start = self->start;

  while (self->start < self->end && !g_ascii_isspace (*self->start))
    self->start++;
  return (LifeSpan){ start, self->start };
}

gboolean
life_span_is_pair (LifeSpan self, gint64 *x, gint64 *y)
{
  if (!life_span_take_number (&self, x))
    return FALSE;
  life_span_take (&self, ",");
  return life_span_take_number (&self, y) && life_span_has_only (self, "");
}

gboolean
life_span_has_only (LifeSpan self, const char *allowed)
{
  for (life_span_skip_space (&self); self.start < self.end; life_span_skip_space (&self))
    if (!*self.start || !strchr (allowed, *self.start++))
      return FALSE;
  return TRUE;
}

gboolean
life_span_has_any (LifeSpan self, const char *wanted)
{
  for (; *wanted; wanted++)
    if (memchr (self.start, *wanted, life_span_length (self)))
      return TRUE;
  return FALSE;
}
