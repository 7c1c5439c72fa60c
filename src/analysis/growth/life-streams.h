/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a proved growth consists of: which hubs are machines, and what they send out. */

#pragma once

#include "analysis/growth/life-growth-proof.h"
#include "analysis/life-machine.h"

/* NULL if the streams still lie too close to be counted apart, or if @job fails. */
LifeMachine *life_streams_read (const LifeSurvey *survey, const LifeGrowthProof *proof,
                                const LifeJob *job);
