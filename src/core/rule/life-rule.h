/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a cell's next state follows from the cells around it, and what its states mean. A rule never
 * changes, so it crosses threads with no lock. Each family of rules is a class in this folder. */

#pragma once

#include "core/life-grid.h"
#include "core/rule/life-block.h"
#include "core/rule/life-rule-places.h"

#define LIFE_MAX_STATES 256

typedef struct LifeRule LifeRule;

/* What the cells of the square grid stand for. */
typedef enum
{
  LIFE_LATTICE_SQUARE,
  LIFE_LATTICE_HEXAGONAL,  /* NE and SW do not touch the cell */
  LIFE_LATTICE_TRIANGULAR, /* Odd cells are upside down */
} LifeLattice;

/* Flags for what a step may depend on beside the states. */
typedef enum
{
  LIFE_PARITY_GENERATION = 1 << 0, /* The generation is odd */
  LIFE_PARITY_CELL = 1 << 1,       /* x + y is odd, counted from a bounded grid's top left cell */
} LifeParity;

/* What a state is for. One that has no colour of its own is drawn by this. */
typedef enum
{
  LIFE_ROLE_EMPTY,
  LIFE_ROLE_ALIVE,
  LIFE_ROLE_DYING,
  LIFE_ROLE_TRAIL,
  LIFE_ROLE_MARKED_ALIVE,
  LIFE_ROLE_MARKED_EMPTY,
  LIFE_ROLE_FIRST_ALIVE,
  LIFE_ROLE_WALL,
  LIFE_ROLE_OTHER,
} LifeRole;

typedef struct
{
  guint size;            /* Pixels a side */
  gboolean is_mask;      /* Its greys say how much of the state's colour to show */
  const guint32 *pixels; /* 0xRRGGBB, row by row; black is transparent */
} LifeIcon;

/* B3/S23, which is never freed. */
const LifeRule *life_rule_conway (void);
/* More than two @states make a Generations rule, which has no B0. That bit is then ignored, as
 * are counts that @neighbourhood cannot reach. Bit n is for n live neighbours. */
LifeRule *life_rule_new_totalistic (guint16 birth, guint16 survival,
                                    LifeNeighbourhood neighbourhood, guint states);
/* The two-state rule whose next centre for each block is lives[block]. */
LifeRule *life_rule_new_from_blocks (const gboolean lives[LIFE_N_BLOCKS],
                                     LifeNeighbourhood neighbourhood);
/* Any spelling or name, without a grid suffix. NULL for @places means only the usual ones. */
LifeRule *life_rule_parse (const char *text, const LifeRulePlaces *places, GError **error);
/* Whether @text looks as if it spells out a rule, so that no file need be looked for. */
gboolean life_rule_text_is_notation (const char *text);
/* What life_rule_parse() takes, with an optional grid suffix, such as B3/S23:T64,40. Without one,
 * @grid becomes endless. Leaves @grid alone on failure. */
LifeRule *life_rule_and_grid_parse (const char *text, const LifeRulePlaces *places, LifeGrid *grid,
                                    GError **error);
/* Only the grid of such a text, whose rule is known. */
gboolean life_rule_parse_grid (const LifeRule *rule, const char *text, LifeGrid *grid,
                               GError **error);
char *life_rule_and_grid_to_string (const LifeRule *rule, const LifeGrid *grid);
/* The same in a spelling that Golly reads, if there is one. */
char *life_rule_and_grid_to_file_text (const LifeRule *rule, const LifeGrid *grid);

LifeRule *life_rule_ref (const LifeRule *self);
void life_rule_unref (LifeRule *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeRule, life_rule_unref)
/* Replaces the reference in @holder, which may be NULL, with one to @rule. */
void life_rule_set (LifeRule **holder, const LifeRule *rule);

gboolean life_rule_equal (const LifeRule *a, const LifeRule *b);
/* Whether this is two-state B3/S23, however it was spelt. */
gboolean life_rule_is_conway (const LifeRule *self);
/* The canonical spelling; no grid suffix. */
const char *life_rule_get_name (const LifeRule *self);
/* The text of the rule file that defines it. NULL if the name is enough. */
const char *life_rule_get_source (const LifeRule *self);
/* The rule file to save with a pattern, as Golly 5 reads it. That is its source, or else a table
 * for a built-in rule that Golly lacks. NULL if none is needed. */
const char *life_rule_get_embedded_text (const LifeRule *self);
/* Whether Golly 5 takes it, given life_rule_and_grid_to_file_text() and any embedded text. */
gboolean life_rule_golly_can_run (const LifeRule *self);
/* The same for Golly 3.3, which Debian 12 has. */
gboolean life_rule_golly_3_can_run (const LifeRule *self);
/* Whether one of its hashing algorithms does, since only those read a macrocell file. */
gboolean life_rule_golly_can_hash (const LifeRule *self);
/* Such as b3s23, g4b2s345 or r3b14t19s14t23. NULL if Catagolue has no name that spells it out. */
char *life_rule_to_catagolue_name (const LifeRule *self);
/* The first file that was read from a folder to make it. NULL if there was none, as when its table
 * came inside a pattern's file or zip. */
const char *life_rule_get_path (const LifeRule *self);
/* Whether they are equal, and any files that they were made from said the same, down to colours. */
gboolean life_rule_is_identical (const LifeRule *a, const LifeRule *b);
/* Says that a pattern's @own table is used, and not what the file of its name gave: @filed, or else
 * @fault. NULL if that is the same table, or none. */
char *life_rule_describe_rival (const LifeRule *own, const LifeRule *filed, const GError *fault);
/* About how many bytes it holds. */
gsize life_rule_get_size (const LifeRule *self);
/* Lets its name be found even if that file has gone. */
void life_rule_add_to_places (const LifeRule *self, LifeRulePlaces *places);
/* A few plain sentences on what it does. */
char *life_rule_describe (const LifeRule *self);
/* The same for others to read. A table gives only its name, and not where its file lies. */
char *life_rule_describe_for_print (const LifeRule *self);

/* Space */

/* How many columns or rows a change can spread in so many generations. */
gint64 life_rule_get_reach (const LifeRule *self, gint64 generations);
/* Whether cells beyond the nearest eight can be neighbours. */
gboolean life_rule_is_long_range (const LifeRule *self);
LifeLattice life_rule_get_lattice (const LifeRule *self);
/* Whether the cell at this offset counts. The cell itself is no neighbour. */
gboolean life_rule_has_neighbour (const LifeRule *self, int dx, int dy, LifeParity parity);
/* The bits of a block that are neighbours. */
guint life_rule_get_neighbour_mask (const LifeRule *self);
/* Bit t says that the rule treats a shape and its LifeTransform t alike. */
guint life_rule_get_symmetries (const LifeRule *self);
/* Whether it is a rule on hexagons that treats turns by 120 degrees alike. */
gboolean life_rule_has_third_turns (const LifeRule *self);
/* The parities that make a difference. */
LifeParity life_rule_get_parities (const LifeRule *self);
/* Whether odd and even steps differ. */
gboolean life_rule_alternates (const LifeRule *self);
/* Whether the rule treats cells alike that are so much later, and so far away. */
gboolean life_rule_allows_motion (const LifeRule *self, gint64 generations, gint64 dx, gint64 dy);
/* Fails if the rule cannot run on @grid, and enlarges a grid that is too small for it. */
gboolean life_rule_fit_grid (const LifeRule *self, LifeGrid *grid, GError **error);

/* States */

guint life_rule_get_states (const LifeRule *self);
/* Bit planes needed for the states. */
guint life_rule_get_planes (const LifeRule *self);
/* Under a rule file every state but 0 is live. */
gboolean life_rule_state_is_live (const LifeRule *self, guint8 state);
LifeRole life_rule_get_state_role (const LifeRule *self, guint8 state);
/* Such as "Alive" or "Dying, state 3". */
char *life_rule_get_state_name (const LifeRule *self, guint8 state);
/* As 0xRRGGBB. FALSE if the rule leaves it to the theme. */
gboolean life_rule_get_state_colour (const LifeRule *self, guint8 state, guint32 *colour);
/* The icon that suits a cell of @size pixels best. FALSE if the state has none. */
gboolean life_rule_get_state_icon (const LifeRule *self, guint8 state, guint size, LifeIcon *icon);
/* What a cell in @state under @source becomes when the rule changes to @self. */
guint8 life_rule_convert_state (const LifeRule *self, const LifeRule *source, guint8 state);
/* Whether its states are things of their own, such as Wire, and not only alive, dying or history.
 */
gboolean life_rule_has_named_states (const LifeRule *self);
/* Whether no state stands for "alive": state 1 alone may do nothing, and a cell's fate is any other
 * state. */
gboolean life_rule_has_arbitrary_states (const LifeRule *self);

/* History. The operations on patterns are in core/life-history.h. */

/* Whether its further states only keep a record, apart from walls. */
gboolean life_rule_keeps_history (const LifeRule *self);
/* The rule that the live cells follow where there is no wall: @self, if it keeps no history. */
const LifeRule *life_rule_without_history (const LifeRule *self);
/* The reverse: the same rule with History, or NULL if it cannot have that. */
LifeRule *life_rule_with_history (const LifeRule *self);

/* Steps
 *
 * Under a rule with B0 the background comes alive, so patterns store the cells that differ from
 * it, as Golly does. A window is the stored states of a square of 2 * range + 1 cells a side, row
 * by row. */

/* Whether the stored cells are the complement of the true ones. */
gboolean life_rule_is_inverted (const LifeRule *self, gboolean odd);
/* The next stored state of the window's middle cell. */
guint8 life_rule_next_state (const LifeRule *self, const guint8 *window, LifeParity parity);
/* About how many times longer a step takes than under Life. */
guint life_rule_get_step_cost (const LifeRule *self);
/* Whether stored cells come alive in empty space, which only a finite grid can hold. */
gboolean life_rule_fills_space (const LifeRule *self);
/* Why, such as "1 neighbour: dies of underpopulation". */
char *life_rule_explain (const LifeRule *self, const guint8 *window, LifeParity parity);
/* For range 1 and cells in states 0 and 1: whether the centre of @block is in state 1 next. */
gboolean life_rule_lives_stored (const LifeRule *self, guint block, gboolean odd);
/* The same for true cells in an even generation: the rule as it is written. */
gboolean life_rule_lives (const LifeRule *self, guint block);

/* Whether it has two states, a range of 1, no B0, and is the same in every generation and place. */
gboolean life_rule_is_simple (const LifeRule *self);
/* Whether it is the live cells among the nearest eight that decide who lives. */
gboolean life_rule_has_small_counts (const LifeRule *self);
/* FALSE unless two lists of counts up to 8 say who is born and who survives. */
gboolean life_rule_get_counts (const LifeRule *self, guint16 *birth, guint16 *survival);
/* The rule that differs only in those lists; NULL if its family cannot have them. */
LifeRule *life_rule_with_counts (const LifeRule *self, guint16 birth, guint16 survival);
