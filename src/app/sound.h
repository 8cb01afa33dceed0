/* Plays sounds where there is a sound server, and is silent where there is none. */
#pragma once

#include "app/synth.h"
#include "play/session.h"

/* Unless the settings have sounds off. */
void gomoku_sound_play(GSettings *settings, GomokuSound sound);
void gomoku_sound_follow(GomokuSession *session, GSettings *settings);
