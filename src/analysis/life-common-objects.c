/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The shapes are those of Stephen Silver's Life Lexicon. */

#include "config.h"

#include "analysis/life-common-objects.h"

#include <glib/gi18n.h>

const LifeCommonObject life_common_objects[] = {
  { "xs4_33", N_ ("Block") },
  { "xp2_7", N_ ("Blinker") },
  { "xs6_696", N_ ("Beehive") },
  { "xq4_153", N_ ("Glider") },
  { "xs7_2596", N_ ("Loaf") },
  { "xs5_253", N_ ("Boat") },
  { "xs6_356", N_ ("Ship") },
  { "xs4_252", N_ ("Tub") },
  { "xs8_6996", N_ ("Pond") },
  { "xs7_25ac", N_ ("Long boat") },
  { "xp2_7e", N_ ("Toad") },
  { "xs12_g8o653z11", N_ ("Ship-tie") },
  { "xp2_318c", N_ ("Beacon") },
  { "xs6_25a4", N_ ("Barge") },
  { "xs14_g88m952z121", N_ ("Half-bakery") },
  { "xs8_69ic", N_ ("Mango") },
  { "xs7_178c", N_ ("Eater 1") },
  { "xq4_6frc", N_ ("Lightweight spaceship") },
  { "xs8_25ak8", N_ ("Long barge") },
  { "xs6_39c", N_ ("Aircraft carrier") },
  { "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", N_ ("Pulsar") },
  { "xs14_69bqic", N_ ("Paperclip") },
  { "xq4_27dee6", N_ ("Middleweight spaceship") },
  { "xs8_35ac", N_ ("Long ship") },
  { "xs9_31ego", N_ ("Integral sign") },
  { "xs8_3pm", N_ ("Shillelagh") },
  { "xs10_g8o652z01", N_ ("Boat-tie") },
  { "xs6_bd", N_ ("Snake") },
  { "xs14_g88b96z123", N_ ("Big S") },
  { "xs16_g88m996z1221", N_ ("Bi-pond") },
  { "xs9_178ko", N_ ("Trans-boat with tail") },
  { "xs11_g8o652z11", N_ ("Ship tie boat") },
  { "xs9_4aar", N_ ("Hat") },
  { "xq4_27deee6", N_ ("Heavyweight spaceship") },
  { "xs10_35ako", N_ ("Very long ship") },
  { "xs9_25ako", N_ ("Very long boat") },
  { "xs8_178k8", N_ ("Tub with tail") },
  { "xs12_raar", N_ ("Table on table") },
  { "xs18_"
    "rhe0ehr",
    N_ ("Dead spark coil") },
  { "xs8_"
    "312ko",
    N_ ("Canoe") },
  { "xs16_"
    "j1u069"
    "6z11",
    N_ ("Beehive and dock") },
  { "xs14"
    "_"
    "6970"
    "796",
    N_ ("Cis-mirrored R-bee") },
  { "xs"
    "15"
    "_"
    "35"
    "4c"
    "gc"
    "45"
    "3",
    N_ ("Moose antlers") },
  { "xs10_"
    "32qr",
    N_ ("Block on table") },
  { "xs14_"
    "j1u066"
    "z11",
    N_ ("Block and dock") },
  { "xp15"
    "_4r4"
    "z4r"
    "4",
    N_ ("Pentadecathlon") },
  { "xs"
    "16"
    "_6"
    "9e"
    "gm"
    "ic"
    "zx"
    "1",
    N_ ("Scorpion") },
  { "xs10_178kk8", N_ ("Beehive with tail") },
  { "xs17_2ege1ege2", N_ ("Twin hat") },
  { "xs10_69ar", N_ ("Loop") },
  { "xs7_3lo", N_ ("Long snake") },
  { "xs14_69bo8a6", N_ ("Fourteener") },
  { "xs14_39e0e93", N_ ("Bookends") },
  { "xs9_178kc", N_ ("Cis-boat with tail") },
  { "xs11_g0s453z11", N_ ("Elevener") },
  { "xs11_ggm952z1", N_ ("Trans-loaf with tail") },
  { "xp2_2a54", N_ ("Clock") },
  { "xs8_31248c", N_ ("Very long snake") },
  { "xs9_312453", N_ ("Long shillelagh") },
  { "xs10_3542ac", N_ ("Long integral") },
  { "xs8_32qk", N_ ("Hook with tail") },
  { "xs9_g0g853z11", N_ ("Long canoe") },
  { "xs10_g8ka52z01", N_ ("Very long barge") },
  { "xs10_4al96", N_ ("Loaf siamese barge") },
  { "xs12_4alla4", N_ ("Honeycomb") },
  { "xs13_2ege1e8", N_ ("Sesquihat") },
  { "xs14_1no3tg", N_ ("Sidewalk") },
  { "xp2_31ago", N_ ("Bipole") },
  { "xp2_g0k053z11", N_ ("Tripole") },
  { "xp2_0g0k053z32", N_ ("Quadpole") },
  { "xp2_g8gid1e8z1226", N_ ("Great on-off") },
  { "xp2_rhewehr", N_ ("Spark coil") },
  { "xp2_31egge13", N_ ("Test tube baby") },
  { "xp2_318c0f9", N_ ("Cis-beacon on table") },
  { "xp2_wbq23z32", N_ ("Trans-beacon on table") },
  { "xp3_695qc8zx33", N_ ("Jam") },
  { "xp4_ssj3744zw3", N_ ("Mazing") },
  { "xp8_g3jgz1ut", N_ ("Blocker") },
  { NULL, NULL },
};
